import type { Field } from '../../errors/field.ts'
import { jsonText } from '../../values/go-text.ts'
import { repeatsIn } from '../../values/lists.ts'
import { dnsSubdomain } from '../../checks/names.ts'
import type { Node } from '../../schema/generated/types/core-v1.ts'
import type { Context } from '../kind.ts'
import { checkMetadata, checkMetadataUpdate } from '../shared/metadata.ts'
import { checkAmount } from '../shared/resource-names.ts'
import { checkNodeAnnotations } from './annotations.ts'
import { checkConfigSources } from './config-sources.ts'
import { checkDeclaredFeatures } from './declared-features.ts'
import { checkRanges, checkRangesUpdate } from './ranges.ts'
import { checkTaints } from './taints.ts'

/** What the server checks both of the Node and of its update, and so reports twice. */
function checkContent({ metadata, spec, status }: Node, root: Field, context: Context): void {
  checkNodeAnnotations(metadata.annotations ?? {}, root.at('metadata', 'annotations'), context)
  checkTaints(spec.taints ?? [], root.alias('metadata', 'spec').at('taints'))
  checkDeclaredFeatures(status.declaredFeatures ?? [], root.at('status', 'declaredFeatures'))
  for (const list of ['capacity', 'allocatable'] as const)
    for (const [name, amount] of Object.entries(status[list] ?? {}))
      checkAmount(name, amount, root.at('status', list, name))
}

export function validate(node: Node, root: Field, context: Context): void {
  checkMetadata(node.metadata, root.at('metadata'), dnsSubdomain)
  checkContent(node, root, context)
  const swap = node.status.nodeInfo.swap?.capacity
  if (swap !== undefined && swap <= 0)
    root
      .alias('metadata.nodeSwapStatus', 'status', 'nodeInfo', 'swap')
      .at('capacity')
      .invalid(swap, 'must be greater than zero')
  checkRanges(node.spec.podCIDRs ?? [], root.at('spec', 'podCIDRs'))
}

export function checkUpdate(node: Node, old: Node, root: Field, context: Context): void {
  const { metadata, spec, status } = node
  checkMetadataUpdate(metadata, old.metadata, root.at('metadata'))
  checkContent(node, root, context)
  const { addresses = [] } = status
  for (const index of repeatsIn(addresses.map(jsonText)))
    root.at('status', 'addresses', index).duplicate(addresses[index])
  checkRangesUpdate(spec.podCIDRs ?? [], old.spec.podCIDRs ?? [], root.at('spec', 'podCIDRs'))
  if (old.spec.providerID && spec.providerID !== old.spec.providerID)
    root.at('spec', 'providerID').forbidden('node updates may not change providerID except from "" to valid')
  checkConfigSources(node, root)
  if ((spec.externalID ?? '') !== (old.spec.externalID ?? ''))
    root.at('spec', 'externalID').forbidden('may not be updated')
}
