// What was taken for granted about the cluster.
import type { PlayedStep } from '../engine/engine.ts'
import type { Write } from '../engine/write.ts'
import { VERB_TABLE, type Step } from '../scenario/scenario.ts'
import { valueAt } from '../values/path.ts'

const BUILT_IN_NAMESPACES = ['default', 'kube-system', 'kube-public', 'kube-node-lease']

/** The namespaces that the scenario has a word on, or that every cluster has. */
export function statedNamespaces(playedSteps: PlayedStep[]): Set<string> {
  const written = [playedSteps[0]?.setting.clusterWrites ?? [], ...playedSteps.map(({ writes }) => writes)]
    .flat()
    .flatMap(({ address }) => (address?.resource.kind === 'Namespace' ? [address.name] : []))
  return new Set([...BUILT_IN_NAMESPACES, ...written])
}

export function notesOf({ address, existing, release }: Write, { verb }: Step, stated: Set<string>): string[] {
  const notes: string[] = []
  if (address?.namespace && !stated.has(address.namespace))
    notes.push(`The namespace ${address.namespace} is assumed to exist.`)
  const lacksOwners = existing && !valueAt(existing, ['metadata', 'managedFields'])
  if (VERB_TABLE[verb].applies === 'server-side' && lacksOwners && release.enabled('ServerSideApply'))
    notes.push(
      'The existing object has no managedFields, so its real owners and their conflicts are unknown. kubectl hides them: paste the output of `kubectl get -o yaml --show-managed-fields`.',
    )
  return notes
}
