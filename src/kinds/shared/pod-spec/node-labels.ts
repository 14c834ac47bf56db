// Node labels that are on their way out.
import type { Release } from '../../../releases/release.ts'
import { own } from '../../../values/json.ts'

const replacedBy = (since: string, label: string): string => `deprecated since ${since}; use "${label}" instead`

/** `firstWarned` is the minor version of the first release that warns of the label. */
const NODE_LABELS: Record<string, { firstWarned: number; advice: string }> = {
  'beta.kubernetes.io/arch': { firstWarned: 22, advice: replacedBy('v1.14', 'kubernetes.io/arch') },
  'beta.kubernetes.io/os': { firstWarned: 22, advice: replacedBy('v1.14', 'kubernetes.io/os') },
  'failure-domain.beta.kubernetes.io/region': {
    firstWarned: 22,
    advice: replacedBy('v1.17', 'topology.kubernetes.io/region'),
  },
  'failure-domain.beta.kubernetes.io/zone': {
    firstWarned: 22,
    advice: replacedBy('v1.17', 'topology.kubernetes.io/zone'),
  },
  'beta.kubernetes.io/instance-type': {
    firstWarned: 22,
    advice: replacedBy('v1.17', 'node.kubernetes.io/instance-type'),
  },
  'app.kubernetes.io/created-by': { firstWarned: 31, advice: 'deprecated since v1.9' },
  'node-role.kubernetes.io/master': { firstWarned: 31, advice: 'use "node-role.kubernetes.io/control-plane" instead' },
}

export function nodeLabelAdvice(key: string, release: Release): string | undefined {
  const label = own(NODE_LABELS, key)
  return label && release.since(label.firstWarned) ? label.advice : undefined
}
