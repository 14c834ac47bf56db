// The server's `--runtime-config`: which API versions and resources it switches on or off.
import { own } from '../values/json.ts'
import API_VERSIONS from './generated/api-versions.json'

export type RuntimeConfig = Record<string, boolean>

/** Kinds that are served only while a gate is on, whatever `--runtime-config` says. */
export const KIND_GATES: Readonly<Record<string, string>> = {
  ClusterTrustBundle: 'ClusterTrustBundle',
  CompositePodGroup: 'CompositePodGroup',
  Eviction: 'EvictionRequestAPI',
  EvictionRequest: 'EvictionRequestAPI',
  PodCertificateRequest: 'PodCertificateRequest',
  PodGroup: 'GenericWorkload',
  StorageVersionMigration: 'StorageVersionMigrator',
  Workload: 'GenericWorkload',
}

/** The API versions that a server knows, served or not, with the releases that do. The core group's is `/v1`. */
const KNOWN_VERSIONS: Record<string, { from: number; to: number }> = API_VERSIONS

/** Keys that stand for many versions. A later one overrides an earlier one. */
const WILDCARDS = [
  { key: 'api/all', versions: /./ },
  { key: 'api/ga', versions: /^v\d+$/ },
  { key: 'api/beta', versions: /^v\d+beta\d+$/ },
  { key: 'api/alpha', versions: /^v\d+alpha\d+$/ },
]

/** The server reads each of these as the whole core group, even with a resource behind it. */
const isCoreKey = (key: string): boolean => /^(api\/)?v1(\/|$)/.test(key)

const knownVersions = (minor: number): string[] =>
  Object.entries(KNOWN_VERSIONS)
    .filter(([, { from, to }]) => from <= minor && minor <= to)
    .map(([version]) => version)

/** Why the server wouldn't start with this key, in its words. */
export function runtimeConfigProblem(key: string, minor: number): string | undefined {
  if (key === 'api/legacy' || isCoreKey(key) || WILDCARDS.some((wildcard) => wildcard.key === key)) return undefined
  const [group = '', version, resource, ...rest] = key.split('/')
  if (version === undefined || rest.length > 0) return `runtime-config invalid key ${key}`
  const known = knownVersions(minor)
  if (!known.some((one) => one.startsWith(`${group}/`)))
    return `unknown api groups ${minor >= 36 ? `${group}/${version}` : group}`
  if (!known.includes(`${group}/${version}`))
    return `group version ${group ? `${group}/` : ''}${version} that has not been registered`
  if (resource && resource !== resource.toLowerCase() && minor >= 24)
    return `invalid key ${key}: group/version/resource and resource is always lowercase plural, not "${resource}"`
  return undefined
}

/** Why the server wouldn't start with these settings, in its words. */
export function wholeRuntimeConfigProblem(config: Readonly<RuntimeConfig>, minor: number): string | undefined {
  const keys = Object.keys(config)
  if (keys.length === 1 && config['api/all'] === false)
    return `invalid ${minor >= 36 ? 'runtime-config' : 'key'} with only api/all=false`
  return keys.map((key) => runtimeConfigProblem(key, minor)).find(Boolean)
}

/** The settings without those that this release wouldn't start with, as for an upgrade to it. */
export const usableRuntimeConfig = (config: Readonly<RuntimeConfig>, minor: number): RuntimeConfig =>
  Object.fromEntries(Object.entries(config).filter(([key]) => !runtimeConfigProblem(key, minor)))

/** Whether the settings switch a resource on or off. Nothing where they leave it to the default. */
export function apiSetting(
  config: Readonly<RuntimeConfig>,
  { apiVersion, plural }: { apiVersion: string; plural: string },
): boolean | undefined {
  const isCore = !apiVersion.includes('/')
  const prefix = isCore ? `/${apiVersion}` : apiVersion
  const version = prefix.slice(prefix.indexOf('/') + 1)
  const keys = [
    ...WILDCARDS.filter(({ versions }) => versions.test(version)).map(({ key }) => key),
    prefix,
    ...(isCore ? Object.keys(config).filter(isCoreKey) : []),
    `${prefix}/${plural}`,
  ]
  return keys.map((key) => own(config, key)).findLast((value) => value !== undefined)
}
