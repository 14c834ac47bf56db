// References to the Pod's own fields and resources, from a variable or a file.
import type { Field } from '../../../errors/field.ts'
import { qualifiedName } from '../../../checks/names.ts'
import { nanosOf } from '../../../values/quantity.ts'
import type { ObjectFieldSelector, ResourceFieldSelector } from '../../../schema/generated/types/core-v1.ts'
import { allContainers } from './parts.ts'
import { inStoredSpec, type Scope } from './scope.ts'

const IDENTITY = ['metadata.name', 'metadata.namespace', 'metadata.uid']
const FILE_PATHS = ['metadata.annotations', 'metadata.labels', ...IDENTITY]
const VARIABLE_PATHS = [
  ...IDENTITY,
  'spec.nodeName',
  'spec.serviceAccountName',
  'status.hostIP',
  'status.hostIPs',
  'status.podIP',
  'status.podIPs',
]
const KNOWN_PATHS = new Set([
  ...FILE_PATHS,
  ...VARIABLE_PATHS,
  'spec.restartPolicy',
  'spec.schedulerName',
  'status.phase',
])
const RESOURCES = ['limits', 'requests'].flatMap((side) =>
  ['cpu', 'ephemeral-storage', 'memory'].map((name) => `${side}.${name}`),
)
const BYTE_DIVISORS = ['1', '1k', '1M', '1G', '1T', '1P', '1E', '1Ki', '1Mi', '1Gi', '1Ti', '1Pi', '1Ei']
const HUGE_PAGES = /^(?:limits|requests)\.hugepages-/

type Use = 'variable' | 'file'

export function checkFieldRef({ apiVersion, fieldPath }: ObjectFieldSelector, field: Field, use: Use): void {
  const { release } = field
  const at = field.at('fieldPath')
  const unconvertible = (why: string): void => at.invalid(fieldPath, `error converting fieldPath: ${why}`)
  const isServed = (path: string): boolean => path !== 'status.hostIPs' || release.since(28)
  if (!fieldPath) return at.required()
  if (apiVersion !== 'v1') return unconvertible(`unsupported pod version: ${apiVersion}`)
  const [, map, key = ''] = (fieldPath.endsWith("']") && /^(.+?)\['(.*)'\]$/s.exec(fieldPath)) || []
  if (map === 'metadata.labels') return field.invalid(key, qualifiedName(key, release))
  if (map === 'metadata.annotations') return field.invalid(key.toLowerCase(), qualifiedName(key.toLowerCase(), release))
  if (map !== undefined) return unconvertible(`field label does not support subscript: ${fieldPath}`)
  const path = fieldPath === 'spec.host' ? 'spec.nodeName' : fieldPath
  if (!KNOWN_PATHS.has(path) || !isServed(path)) return unconvertible(`field label not supported: ${fieldPath}`)
  at.oneOf(path, use === 'file' ? FILE_PATHS : VARIABLE_PATHS.filter(isServed))
}

const referredToHugePages = inStoredSpec((spec) => {
  const files = (spec.volumes ?? [])
    .flatMap(({ downwardAPI, projected }) => [
      downwardAPI,
      ...(projected?.sources ?? []).map((source) => source.downwardAPI),
    ])
    .flatMap((source) => source?.items ?? [])
  const variables = allContainers(spec).flatMap(({ env = [] }) => env.map(({ valueFrom }) => valueFrom))
  return [...files, ...variables].some((user) => HUGE_PAGES.test(user?.resourceFieldRef?.resource ?? ''))
})

function checkDivisor(divisor: string, resource: string, field: Field): void {
  if (nanosOf(divisor) === 0n) return
  const name = /^(?:limits|requests)\.(cpu$|memory$|ephemeral-storage$|hugepages(?=-))/.exec(resource)?.[1]
  if (name === 'cpu') {
    if (divisor !== '1' && divisor !== '1m')
      field.invalid(resource, "only divisor's values 1m and 1 are supported with the cpu resource")
  } else if (name && !BYTE_DIVISORS.includes(divisor)) {
    const what = name === 'ephemeral-storage' ? 'local ephemeral storage' : name
    field.invalid(resource, `only divisor's values ${BYTE_DIVISORS.join(', ')} are supported with the ${what} resource`)
  }
}

export function checkResourceRef(ref: ResourceFieldSelector, field: Field, use: Use, scope: Scope): void {
  const { containerName, resource, divisor } = ref
  const isHugePages =
    HUGE_PAGES.test(resource) && (field.release.enabled('DownwardAPIHugePages') || referredToHugePages(scope, field))
  if (use === 'file' && !containerName) field.at('containerName').required()
  else if (!resource) field.at('resource').required()
  else if (!isHugePages) field.at('resource').oneOf(resource, RESOURCES)
  checkDivisor(divisor, resource, field.at('divisor'))
}
