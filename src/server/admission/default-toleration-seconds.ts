import { because } from '../../provenance/reasons.ts'
import type { Pod } from '../../schema/generated/types/core-v1.ts'
import type { Plugin } from './plugin.ts'

const TAINTS = ['node.kubernetes.io/not-ready', 'node.kubernetes.io/unreachable']
const REASON =
  'The DefaultTolerationSeconds admission plugin lets a Pod stay for five minutes on a node that is not ready or unreachable.'

export const plugin: Plugin<Pod> = {
  name: 'DefaultTolerationSeconds',
  mutate({ operation, object: { spec } }, { subresource }) {
    if (operation === 'delete' || subresource) return
    for (const taint of TAINTS) {
      const tolerations = (spec.tolerations ??= [])
      if (tolerations.some(({ key = taint, effect = 'NoExecute' }) => key === taint && effect === 'NoExecute')) continue
      tolerations.push({ key: taint, operator: 'Exists', effect: 'NoExecute', tolerationSeconds: 300 })
      because(spec, 'tolerations', REASON)
      because(tolerations, tolerations.length - 1, REASON)
    }
  },
}
