// Which API versions and resources the server's flags switch on or off.
import { isEmpty, own } from '../values/json.ts'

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

/** Keys that stand for many versions. A later one overrides an earlier one. */
export const WILDCARDS = [
  { key: 'api/all', versions: /./ },
  { key: 'api/ga', versions: /^v\d+$/ },
  { key: 'api/beta', versions: /^v\d+beta\d+$/ },
  { key: 'api/alpha', versions: /^v\d+alpha\d+$/ },
]

/** The server reads each of these as the whole core group, even with a resource behind it. */
export const isCoreKey = (key: string): boolean => /^(api\/)?v1(\/|$)/.test(key)

/** Whether the settings switch a resource on or off. Nothing where they leave it to the default. */
export function apiSetting(
  config: Readonly<RuntimeConfig>,
  { apiVersion, plural }: { apiVersion: string; plural: string },
): boolean | undefined {
  if (isEmpty(config)) return undefined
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
