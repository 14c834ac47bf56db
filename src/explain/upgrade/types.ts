// What `upgrade` is given, and what it answers.
import type { Verb } from '../../scenario/scenario.ts'
import type { CheckedObject, CheckOptions, FieldChange, Manifests, Note } from '../review/types.ts'

export interface UpgradeRequest extends Omit<CheckOptions, 'kubernetes'> {
  manifests: Manifests
  from: string
  to: string
}

/** One way in which an object fares differently on the later release. */
export interface Divergence extends Partial<FieldChange> {
  /**
   * `accepted`: it was refused. `dropped`: a field that was written is no longer stored. `stored`: one that was dropped
   * is now stored. `defaulted`: the server fills in something else.
   */
  sort: 'refused' | 'accepted' | 'warned' | 'dropped' | 'stored' | 'defaulted'
  /** The refusal or the warning. */
  message?: string
}

export interface DatedDivergence extends Divergence {
  /** The first release that shows it. */
  since: string
  /** Where the releases just before `since` aren't modelled: the last that is, and that doesn't show it. */
  lastWithout?: string
}

export interface UpgradedObject extends CheckedObject {
  /** The first release on which it fares differently. */
  since: string
  /** Worst first. */
  differences: DatedDivergence[]
}

export interface Upgrade {
  from: string
  to: string
  verb: Verb
  /** How many objects were compared. */
  total: number
  /** Only those that fare differently, as they fare on `to`. Their `warnings` are the new ones. */
  objects: UpgradedObject[]
  /** Those of the others for which that isn't certain: they have a caveat, or are refused on both releases. */
  unchecked: CheckedObject[]
  notes: Note[]
}
