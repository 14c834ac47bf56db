// `kubectl run`: one Pod.
import { strictEnvName } from '../../../checks/env-names.ts'
import type { Labels } from '../../../checks/labels.ts'
import { quote } from '../../../values/go-text.ts'
import type { JsonObject } from '../../../values/json.ts'
import { defineCommand } from './command.ts'
import { createObject, SAVE_CONFIG, type Generated } from './create/generator.ts'
import { OVERRIDE_FLAGS, overrideBy } from './create/overrides.ts'
import { CommandError } from './failure.ts'
import type { FlagValues } from './line/flags.ts'
import { integerOf, readLabels, splitPair } from './pairs.ts'
import type { Session } from './session.ts'
import { BOOLEAN, CHANGE_FLAGS, DURATION, INTEGER, LIST, oneOf, STRING, unmodelled } from './shared-flags.ts'

const RESTART_POLICIES = ['Always', 'OnFailure', 'Never']
const PULL_POLICIES = ['Always', 'IfNotPresent', 'Never']
const ATTACHING = unmodelled(
  BOOLEAN,
  'No container runs here, so there is nothing to attach to. Leave out -i, -t, --attach and --rm.',
)

const FLAGS = {
  ...CHANGE_FLAGS,
  ...OVERRIDE_FLAGS,
  ...SAVE_CONFIG,
  annotations: LIST,
  command: BOOLEAN,
  env: LIST,
  expose: BOOLEAN,
  image: { ...STRING, required: true },
  'image-pull-policy': oneOf(...PULL_POLICIES),
  labels: { ...STRING, short: 'l' },
  port: STRING,
  privileged: BOOLEAN,
  restart: oneOf(...RESTART_POLICIES),
  attach: ATTACHING,
  stdin: { ...ATTACHING, short: 'i' },
  // These take effect only once kubectl has attached.
  tty: { ...BOOLEAN, short: 't' },
  rm: BOOLEAN,
  cascade: { ...STRING, bare: 'background' },
  force: BOOLEAN,
  'grace-period': INTEGER,
  'leave-stdin-open': BOOLEAN,
  'pod-running-timeout': DURATION,
  quiet: { ...BOOLEAN, short: 'q' },
  timeout: DURATION,
  wait: BOOLEAN,
} as const
type Flags = FlagValues<typeof FLAGS>

const HOST = /^(?:[a-z\d](?:[a-z\d-]*[a-z\d])?(?:\.(?!$)|$))+$|^\[[a-f\d:]+\]$/i
const PATH_PART = /^[a-z\d]+(?:(?:[._]|__|-+)[a-z\d]+)*$/
const TAG_AND_DIGEST = /(?::\w[\w.-]{0,127})?(?:@[a-z][a-z\d+._-]*:[a-f\d]{32,})?$/i
const LONGEST_IMAGE = 1024

function isImageReference(image: string): boolean {
  if (image.length > LONGEST_IMAGE) return false
  const [first = '', ...rest] = image.replace(TAG_AND_DIGEST, '').split('/')
  const isRegistry = rest.length > 0 && HOST.test(first.replace(/:\d+$/, ''))
  return (isRegistry ? rest : [first, ...rest]).every((part) => PATH_PART.test(part))
}

function checkFlags(session: Session, { image = '', ...flags }: Flags): void {
  if (image === '') throw new CommandError('--image is required')
  if (!isImageReference(image)) throw new CommandError(`Invalid image name ${quote(image)}: invalid reference format`)
  if (flags.tty) throw session.usageError('-i/--stdin is required for containers with -t/--tty=true')
  if (flags.expose && !flags.port) throw session.usageError('--port must be set when exposing a service')
  if (flags.restart && !RESTART_POLICIES.includes(flags.restart))
    throw session.usageError(`invalid restart policy: ${flags.restart}`)
  if (flags.rm) throw session.usageError('--rm should only be used for attached containers')
  const pullPolicy = flags['image-pull-policy']
  if (pullPolicy && !PULL_POLICIES.includes(pullPolicy))
    throw session.usageError(`invalid image pull policy: ${pullPolicy}`)
}

function variableOf(text: string): JsonObject {
  const pair = splitPair(text)
  if (!pair || strictEnvName(pair.key).length > 0) throw new CommandError(`invalid env: ${text}`)
  return { name: pair.key, value: pair.value }
}

function annotationsOf(texts: string[]): Labels {
  const invalid = texts.filter((text) => !splitPair(text))
  if (invalid.length > 0) throw new CommandError(`invalid annotations format: ${invalid.join(', ')}`)
  return Object.fromEntries(texts.flatMap((text) => splitPair(text) ?? []).map(({ key, value }) => [key, value]))
}

function podOf(name: string, labels: Labels, flags: Flags, words: string[]): Generated {
  const container = {
    name,
    image: flags.image,
    [flags.command ? 'command' : 'args']: words,
    env: flags.env?.map(variableOf),
    ports: flags.port ? [{ containerPort: integerOf(flags.port) }] : [],
    imagePullPolicy: flags['image-pull-policy'],
    securityContext: flags.privileged ? { privileged: true } : undefined,
  }
  return {
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: { name, labels, annotations: annotationsOf(flags.annotations ?? []) },
    spec: { containers: [container], dnsPolicy: 'ClusterFirst', restartPolicy: flags.restart || 'Always' },
  }
}

function serviceOf(name: string, selector: Labels, flags: Flags): Generated {
  const port = integerOf(flags.port ?? '')
  const metadata = { name, labels: flags.labels ? selector : {} }
  return {
    apiVersion: 'v1',
    kind: 'Service',
    metadata,
    spec: { selector, ports: [{ protocol: 'TCP', port, targetPort: port }] },
  }
}

export const run = defineCommand({
  name: 'run',
  summary: 'Create a Pod from an image',
  flags: FLAGS,
  fieldManager: 'kubectl-run',
  async run(session, flags, [name, ...words]) {
    session.printer.check()
    if (name === undefined || session.line.argsBeforeDash === 0) throw session.usageError('NAME is required for run')
    checkFlags(session, flags)
    const labels = flags.labels ? readLabels(flags.labels) : { run: name }
    const creation = { savesConfig: flags['save-config'], namesNamespaceLast: true } as const
    const pod = await createObject(session, podOf(name, labels, flags, words), {
      ...creation,
      override: overrideBy(flags),
    })
    if (flags.expose) {
      // kubectl prints the Service first, though it creates the Pod first.
      const service = await createObject(session, serviceOf(name, labels, flags), creation)
      session.report(service.object, 'created', service.resource.shape)
      if (session.printer.format === 'yaml') session.printLine('---')
    }
    session.report(pod.object, 'created', pod.resource.shape)
  },
})
