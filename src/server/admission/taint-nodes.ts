import { because } from '../../provenance/reasons.ts'
import type { Node } from '../../schema/generated/types/core-v1.ts'
import type { Plugin } from './plugin.ts'

const NOT_READY = { key: 'node.kubernetes.io/not-ready', effect: 'NoSchedule' }
const REASON = 'The TaintNodesByCondition admission plugin keeps Pods off a new Node until it reports that it is ready.'

export const plugin: Plugin<Node> = {
  name: 'TaintNodesByCondition',
  mutate({ operation, object: { spec } }) {
    if (operation !== 'create') return
    const taints = (spec.taints ??= [])
    if (taints.some(({ key, effect }) => key === NOT_READY.key && effect === NOT_READY.effect)) return
    taints.push({ ...NOT_READY })
    because(taints, taints.length - 1, REASON)
    because(spec, 'taints', REASON)
  },
}
