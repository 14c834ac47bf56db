// A scenario is the page's state, a permalink, a lesson, a file for the command line and a test case.
// The format grows only by optional keys: docs/scenarios.md.
import type { FeatureGates } from '../releases/release.ts'

export const VERBS = [
  'store',
  'create',
  'replace',
  'apply',
  'server-side-apply',
  'strategic-patch',
  'merge-patch',
  'json-patch',
  'put',
  'delete',
] as const
export type Verb = (typeof VERBS)[number]

export const VALIDATIONS = ['strict', 'warn', 'ignore'] as const
export type Validation = (typeof VALIDATIONS)[number]

export interface Target {
  apiVersion: string
  kind: string
  name: string
  namespace?: string
}

/** A verdict, or an exact HTTP code (0 where kubectl gives up before sending). */
export type Expectation = 'accepted' | 'refused' | number

export interface Step {
  verb: Verb
  /** YAML or JSON text. */
  submitted: string
  subresource?: string
  fieldManager?: string
  force?: boolean
  validate?: Validation
  /** What a patch is sent to; by default the last object written. */
  target?: Target
  /** kubectl's `--namespace`. */
  namespace?: string
  /** Each document is a kubectl call of its own. */
  separately?: boolean
  /** The cluster is upgraded here, and stays so. */
  kubernetes?: string
  /** Merged over the earlier steps' gates. */
  featureGates?: FeatureGates
  note?: string
  expect?: Expectation
  /** What the page shows when this step is picked. */
  view?: Record<string, unknown>
  loop?: Record<string, unknown>
}

export interface Scenario {
  kubernetes: string
  featureGates?: FeatureGates
  serviceCIDRs?: string[]
  nodePortRange?: string
  steps: Step[]
  title?: string
  /** The page's own state: open tabs, a comparison. */
  view?: Record<string, unknown>
  /** The settings of the hot-loop finder. */
  loop?: Record<string, unknown>
}

export const isPatchVerb = (verb: Verb): boolean => verb.endsWith('-patch')
