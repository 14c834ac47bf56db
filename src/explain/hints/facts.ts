// What is known of a write without any work. A rule's precondition reads only this.
import type { PlayedStep } from '../../engine/engine.ts'
import type { Write } from '../../engine/write.ts'
import { VERB_TABLE, type Step } from '../../scenario/scenario.ts'
import type { Cluster } from '../../server/cluster.ts'

/** How a text reaches its object. Verbs that differ only in their client share one. */
export type Manner =
  | 'create'
  | 'put'
  | 'client-side-apply'
  | 'server-side-apply'
  | 'strategic-patch'
  | 'merge-patch'
  | 'json-patch'
  | 'delete'
  | 'command'
  | 'store'

export interface Facts {
  readonly write: Write
  readonly step: Step
  /** The state after the step, which leads to those before it. */
  readonly playedStep: PlayedStep
  readonly manner: Manner
  /** The object's kind, unless it is a custom one, which may have a built-in kind's name. */
  readonly builtInKind: string | undefined
  readonly isCustom: boolean
  readonly subresource: string | undefined
  /** As it is after the step. */
  readonly cluster: Cluster
}

/** `kubectl patch` sends what the user wrote. The other commands make their requests up. */
function mannerOfCommand([first, second]: Write['sent']): Manner {
  const { fieldManager, format } = first?.request ?? {}
  const isPatchFormat = format === 'strategic' || format === 'merge' || format === 'json'
  return fieldManager === 'kubectl-patch' && isPatchFormat && !second ? `${format}-patch` : 'command'
}

function mannerOf({ verb }: Step, { sent, threeWay }: Write): Manner {
  const { takes, patchType, applies } = VERB_TABLE[verb]
  // An applying verb deletes the objects that it prunes.
  if (verb === 'delete' || sent[0]?.request.method === 'DELETE') return 'delete'
  if (takes === 'command') return mannerOfCommand(sent)
  if (patchType) return `${patchType}-patch`
  // Helm 4 goes on merging as Helm 3 did, for a release that Helm 3 wrote last.
  if (threeWay) return 'client-side-apply'
  if (applies) return `${applies}-apply`
  return verb === 'store' || verb === 'create' ? verb : 'put'
}

export function factsOf(write: Write, step: Step, playedStep: PlayedStep): Facts {
  const resource = write.address?.resource
  return {
    write,
    step,
    playedStep,
    manner: mannerOf(step, write),
    builtInKind: resource?.custom ? undefined : resource?.kind,
    isCustom: Boolean(resource?.custom),
    subresource: write.sent[0]?.request.subresource,
    cluster: playedStep.cluster,
  }
}

export const isPatch = ({ manner }: Facts): boolean =>
  manner === 'strategic-patch' || manner === 'merge-patch' || manner === 'json-patch'

/** A patch that is a part of the object, as opposed to a list of operations. */
export const isMergingPatch = ({ manner }: Facts): boolean => manner === 'strategic-patch' || manner === 'merge-patch'

export const isApply = ({ manner }: Facts): boolean => manner === 'client-side-apply' || manner === 'server-side-apply'

/** Whether the user wrote the fields of the request. A command makes them up itself. */
export const isWrittenOut = ({ manner }: Facts): boolean => manner !== 'command' && manner !== 'delete'

/** Whether the step's text is a command line, which has no place for a field. */
export const isCommandLine = ({ step }: Facts): boolean => VERB_TABLE[step.verb].takes === 'command'

/** Whether admission policies looked at the write, or it is of a policy or a binding itself. */
export const concernsPolicies = ({ write, builtInKind = '' }: Facts): boolean =>
  write.sent.at(-1)?.response.policies !== undefined || /AdmissionPolicy(Binding)?$/.test(builtInKind)
