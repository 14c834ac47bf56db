// Probes and lifecycle hooks.
import { checkNotNegative, checkPort, checkPresent } from '../../../checks/common.ts'
import type { Field } from '../../../errors/field.ts'
import { patternProblem } from '../../../checks/names.ts'
import type {
  Container,
  HTTPGetAction,
  LifecycleHandler,
  PodSpec,
  Probe,
  SleepAction,
} from '../../../schema/generated/types/core-v1.ts'
import { allContainers, HOOKS, PROBES } from './parts.ts'
import { inStoredSpec, type Scope } from './scope.ts'

const HANDLERS = ['exec', 'httpGet', 'tcpSocket', 'grpc', 'sleep'] as const
const COUNTS = [
  'initialDelaySeconds',
  'timeoutSeconds',
  'periodSeconds',
  'successThreshold',
  'failureThreshold',
] as const
const HEADER_PROBLEM = patternProblem(
  "a valid HTTP header must consist of alphanumeric characters or '-'",
  '[-A-Za-z0-9]+',
  'X-Header-Name',
)

const offsets = (sign: string, count: number): string[] => Array.from({ length: count }, (_, at) => `${sign}${at + 1}`)
const LINUX_SIGNALS = [
  ...`ABRT ALRM BUS CHLD CLD CONT FPE HUP ILL INT IO IOT KILL PIPE POLL PROF PWR QUIT SEGV STKFLT STOP SYS TERM TRAP
  TSTP TTIN TTOU URG USR1 USR2 VTALRM WINCH XCPU XFSZ RTMIN RTMAX`.split(/\s+/),
  ...offsets('RTMIN+', 15),
  ...offsets('RTMAX-', 14),
]
  .map((name) => `SIG${name}`)
  .sort()

function checkHttpGet({ port, scheme, httpHeaders = [] }: HTTPGetAction, field: Field): void {
  checkPort(port, field.at('port'))
  field.at('scheme').oneOf(scheme, ['HTTP', 'HTTPS'])
  for (const { name } of httpHeaders)
    if (!/^[-A-Za-z0-9]+$/.test(name)) field.at('httpHeaders').invalid(name, HEADER_PROBLEM)
}

const sleptForZero = inStoredSpec((old) =>
  allContainers(old).some(({ lifecycle }) => HOOKS.some((hook) => lifecycle?.[hook]?.sleep?.seconds === 0)),
)

function checkSleep({ seconds }: SleepAction, field: Field, scope: Scope): void {
  const grace = scope.spec.terminationGracePeriodSeconds ?? 0
  const allowsZero =
    field.release.enabled('PodLifecycleSleepActionAllowZero') || (field.release.since(32) && sleptForZero(scope, field))
  if (seconds >= (allowsZero ? 0 : 1) && seconds <= grace) return
  const limit = `less than terminationGracePeriodSeconds (${grace})`
  if (allowsZero) return field.invalid(seconds, `must be non-negative and ${limit}`)
  const advice = field.release.since(32)
    ? '. Enable AllowPodLifecycleSleepActionZeroValue feature gate for zero sleep.'
    : ''
  field.invalid(seconds, `must be greater than 0 and ${limit}${advice}`)
}

function checkHandler(handler: Probe & LifecycleHandler, field: Field, scope: Scope): void {
  const [sort, ...others] = HANDLERS.filter((name) => handler[name])
  if (!sort) return field.required('must specify a handler type')
  const at = field.at(sort)
  if (handler.exec) checkPresent(handler.exec, at, 'command')
  else if (handler.httpGet) checkHttpGet(handler.httpGet, at)
  else if (handler.sleep && sort === 'sleep') checkSleep(handler.sleep, at, scope)
  else checkPort((handler.tcpSocket ?? handler.grpc)?.port ?? 0, at.at('port'))
  for (const other of others) field.at(other).forbidden('may not specify more than 1 handler type')
}

function checkProbeFields(probe: Probe, field: Field, scope: Scope): void {
  const { terminationGracePeriodSeconds: grace } = probe
  checkHandler(probe, field, scope)
  for (const key of COUNTS) checkNotNegative(probe[key], field.at(key))
  if (grace !== undefined && grace <= 0 && field.release.since(22))
    field.at('terminationGracePeriodSeconds').invalid(grace, 'must be greater than 0')
}

function checkProbe(name: (typeof PROBES)[number], probe: Probe, field: Field, scope: Scope): void {
  const { terminationGracePeriodSeconds: grace, successThreshold = 0 } = probe
  checkProbeFields(probe, field, scope)
  if (name !== 'readinessProbe') {
    if (successThreshold !== 1) field.at('successThreshold').invalid(successThreshold, 'must be 1')
  } else if (grace !== undefined)
    field.at('terminationGracePeriodSeconds').invalid(grace, 'must not be set for readinessProbes')
}

function checkStopSignal(signal: string, field: Field, { os }: PodSpec): void {
  if (!os) field.forbidden('may not be set for containers with empty `spec.os.name`')
  else if (os.name === 'windows') field.oneOf(signal, ['SIGKILL', 'SIGTERM'])
  else if (os.name === 'linux') field.oneOf(signal, LINUX_SIGNALS)
}

export function checkProbesAndHooks(container: Container, field: Field, scope: Scope): void {
  const { lifecycle } = container
  for (const hook of HOOKS) if (lifecycle?.[hook]) checkHandler(lifecycle[hook], field.at('lifecycle', hook), scope)
  if (lifecycle?.stopSignal !== undefined)
    checkStopSignal(lifecycle.stopSignal, field.at('lifecycle', 'stopSignal'), scope.spec)
  for (const name of PROBES) if (container[name]) checkProbe(name, container[name], field.at(name), scope)
  // Older servers report a startup probe's errors twice.
  if (container.startupProbe && field.release.before(25))
    checkProbeFields(container.startupProbe, field.at('startupProbe'), scope)
}
