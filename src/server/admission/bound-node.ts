// What the plugins that ask a Pod's Node about a change have in common.
import { quote } from '../../values/go-text.ts'
import type { Context } from '../../kinds/kind.ts'
import type { Node, Pod } from '../../schema/generated/types/core-v1.ts'
import { denial, type Review } from './plugin.ts'

/** The stored Pod, if this update changes the spec of a Pod that is on a node. */
export function changedOnNode({ operation, object, old }: Review<Pod>): Pod | undefined {
  const isChanged = operation === 'update' && object.metadata.generation !== old?.metadata.generation
  return isChanged && object.spec.nodeName ? old : undefined
}

/** Refuses the write if the cluster has no such Node. */
export function nodeOf(pod: Pod, context: Context): Node {
  const name = pod.spec.nodeName ?? ''
  const node = context.cluster.get<Node>('Node', name)
  if (node) return node
  const refusal = denial(pod, context, `node ${quote(name)} not found`).at(['spec', 'nodeName'])
  refusal.hiddenCause = `The server checks this change against the Pod's Node. Add the Node ${name} to the cluster, with its status.`
  throw refusal
}
