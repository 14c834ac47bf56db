// Node labels that are on their way out.
import type { Release } from '../../../releases/release.ts'

const replacedBy = (since: string, label: string): string => `deprecated since ${since}; use "${label}" instead`

/** Each with the first release that warns of it. */
const NODE_LABELS = new Map<string, [number, string]>([
  ['beta.kubernetes.io/arch', [22, replacedBy('v1.14', 'kubernetes.io/arch')]],
  ['beta.kubernetes.io/os', [22, replacedBy('v1.14', 'kubernetes.io/os')]],
  ['failure-domain.beta.kubernetes.io/region', [22, replacedBy('v1.17', 'topology.kubernetes.io/region')]],
  ['failure-domain.beta.kubernetes.io/zone', [22, replacedBy('v1.17', 'topology.kubernetes.io/zone')]],
  ['beta.kubernetes.io/instance-type', [22, replacedBy('v1.17', 'node.kubernetes.io/instance-type')]],
  ['app.kubernetes.io/created-by', [31, 'deprecated since v1.9']],
  ['node-role.kubernetes.io/master', [31, 'use "node-role.kubernetes.io/control-plane" instead']],
])

export function nodeLabelAdvice(key: string, release: Release): string | undefined {
  const [since = Infinity, advice] = NODE_LABELS.get(key) ?? []
  return release.since(since) ? advice : undefined
}
