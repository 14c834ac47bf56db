// The server's `--runtime-config`: why a server would refuse it.
import { isCoreKey, WILDCARDS, type RuntimeConfig } from './api-settings.ts'
import API_VERSIONS from './generated/api-versions.json'

export { KIND_GATES, type RuntimeConfig } from './api-settings.ts'

/** The API versions that a server knows, served or not, with the releases that do. The core group's is `/v1`. */
const KNOWN_VERSIONS: Record<string, { from: number; to: number }> = API_VERSIONS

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
