// References to a kubelet's configuration. Only a Node that was stored with one can still have one.
import type { Field } from '../../errors/field.ts'
import { configKey, dnsLabel, dnsSubdomain } from '../../checks/names.ts'
import type { Node, NodeConfigSource } from '../../schema/generated/types/core-v1.ts'

const NAMES = [
  { key: 'namespace', rule: dnsLabel },
  { key: 'name', rule: dnsSubdomain },
  { key: 'kubeletConfigKey', rule: configKey },
] as const

function checkSource(source: NodeConfigSource | undefined, field: Field, place: 'spec' | 'status'): void {
  if (!source) return
  const { configMap } = source
  if (!configMap) return field.invalid(source, 'exactly one reference subfield must be non-nil')
  const at = field.at('configMap')
  const missing = (key: string, where = ''): void =>
    at.at(key).required(field.release.since(34) ? '' : `${key} must be set${where}`)
  for (const key of ['uid', 'resourceVersion'] as const) {
    if (place === 'spec' && configMap[key]) at.at(key).forbidden(`${key} must not be set in spec`)
    if (place === 'status' && !configMap[key]) missing(key, ' in status')
  }
  for (const { key, rule } of NAMES) {
    if (configMap[key]) at.at(key).invalid(configMap[key], rule(configMap[key], field.release))
    else missing(key)
  }
}

export function checkConfigSources({ spec, status }: Node, root: Field): void {
  checkSource(spec.configSource, root.at('spec', 'configSource'), 'spec')
  for (const key of ['assigned', 'active', 'lastKnownGood'] as const)
    checkSource(status.config?.[key], root.at('status', 'config', key), 'status')
}
