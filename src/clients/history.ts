// What a client remembers of earlier steps, and what it reports of a whole step.
import type { Target } from '../scenario/scenario.ts'
import type { Address } from '../server/request.ts'
import type { Performed } from './call.ts'
import type { Manifest, Source } from './kubectl/manifests.ts'

/** A place in the text of a step. */
export interface Origin {
  step: number
  source: Source
}

/** An object that an earlier step wrote, and that a later one may prune. */
export interface WrittenObject {
  address: Address
  origin: Origin
}

/** An object as a revision of a Helm release holds it. */
export interface ReleasedObject extends WrittenObject {
  /** As it was rendered, without the label and annotations that Helm adds. */
  manifest: Manifest
}

/** What Helm keeps in its release Secrets. */
export interface HelmRelease {
  /** The revision that the next upgrade starts from: the last that succeeded, or else the last. */
  objects: ReleasedObject[]
  wasDeployed: boolean
  /** Whether the last revision was written by server-side apply, which Helm 4 then goes on with. */
  isServerSide: boolean
}

export interface History {
  /** The index of the step that is being played. */
  step: number
  /** A patch's target where the step names none. */
  lastWritten?: Target
  /** What the previous step wrote. */
  prunable: WrittenObject[]
  /** By namespace and name. */
  helmReleases: ReadonlyMap<string, HelmRelease>
}

/** The deletion of an object that the step's text lacks. Its `source` means nothing. */
export interface Pruning extends Performed {
  prunedFrom: Origin
}

export interface Hook {
  events: string[]
  deletePolicies: string[]
  weight: number
}

/** The outcome of a Helm hook, for which nothing is sent. */
export interface ListedHook extends Performed {
  hook: Hook
}

/** An object that belongs to a step, but for which nothing was sent. */
export interface Untouched {
  /**
   * `waiting`: it would have been pruned, but for a refusal. `kept`: Helm leaves it behind.
   * `not-sent`: Helm stopped before it got there.
   */
  reason: 'waiting' | 'kept' | 'not-sent'
  target: Target
  origin: Origin
}

export interface StepResult {
  /** In the order of the text, then what was pruned. Never empty. */
  performed: (Performed | Pruning | ListedHook)[]
  untouched?: Untouched[]
  /** Objects that the step was to prune and didn't, so that the next may. */
  stillPrunable?: WrittenObject[]
  helmReleases?: History['helmReleases']
}

/** The same in every version of a kind. */
export const addressKey = ({ resource, namespace = '', name }: Address): string => `${resource.id} ${namespace}/${name}`

export const targetAt = ({ resource: { apiVersion, kind }, namespace, name }: Address): Target => ({
  apiVersion,
  kind,
  name,
  ...(namespace && { namespace }),
})

export const isAccepted = ({ code }: Pick<Performed, 'code'>): boolean => code >= 200 && code < 300
