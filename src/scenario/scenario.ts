// A scenario is the page's state, a permalink, a lesson, a file for the command line and a test case.
// The format grows only by optional keys: docs/scenarios.md.
import type { FeatureGates } from '../releases/release.ts'
import type { Verb } from './verbs.ts'

export * from './verbs.ts'

export const VALIDATIONS = ['strict', 'warn', 'ignore'] as const
export type Validation = (typeof VALIDATIONS)[number]

export const MOST_STEPS = 1000

export const UNKNOWN_KINDS = ['refuse', 'assume'] as const

export interface Target {
  apiVersion: string
  kind: string
  name: string
  namespace?: string
}

/** A verdict, or an exact HTTP code (0 where kubectl gives up before sending). */
export type Expectation = 'accepted' | 'refused' | number

export interface Task {
  goal: string
  /** What each expression of the step's `assert` checks, in words and in the same order. */
  checks?: string[]
  tip?: string
  /** Laid over the step. */
  solution?: Partial<Step>
}

export interface Step {
  verb: Verb
  /** YAML or JSON text, or for the verb `kubectl` a command line. */
  submitted: string
  subresource?: string
  fieldManager?: string
  force?: boolean
  validate?: Validation
  /** What a patch is sent to; by default the last object written. */
  target?: Target
  /** kubectl's `--namespace`. */
  namespace?: string
  /** With an applying verb: the objects that the previous step wrote and this one lacks are deleted. */
  prune?: boolean
  /** The name of the Helm release; `release` by default. */
  helmRelease?: string
  /** kubectl's `--as` and `--as-group`. The default is `admin`, in `system:masters`. */
  as?: string
  asGroups?: string[]
  /** More of kubectl's flags for a verb that takes a manifest, such as `--dry-run=server` or `--force`. */
  flags?: string[]
  /** For the command `kubectl edit`: the object's text as it was saved. */
  edited?: string
  /** Each document is a kubectl call of its own. */
  separately?: boolean
  /** The cluster is upgraded here, and stays so. */
  kubernetes?: string
  /** Merged over the earlier steps' gates. */
  featureGates?: FeatureGates
  note?: string
  expect?: Expectation
  /** CEL expressions over `object`, `code`, `message` and `warnings` of the step's last outcome. */
  assert?: string[]
  /** Makes the step an exercise, whose checks are its `assert`. */
  task?: Task
  /** What the page shows when this step is picked. */
  view?: Record<string, unknown>
  loop?: Record<string, unknown>
}

export interface Scenario {
  kubernetes: string
  featureGates?: FeatureGates
  /** The server's `--runtime-config`. */
  runtimeConfig?: Record<string, boolean>
  /** YAML text: what the cluster holds before the first step. It gives no outcomes and is never pruned. */
  cluster?: string
  /** What becomes of a custom kind that has no CRD: kubectl's refusal by default, or it is taken with any fields. */
  unknownKinds?: (typeof UNKNOWN_KINDS)[number]
  serviceCIDRs?: string[]
  nodePortRange?: string
  steps: Step[]
  title?: string
  /** What a lesson is about, in a sentence. */
  summary?: string
  /** The page's own state: open tabs, a comparison. */
  view?: Record<string, unknown>
  /** The settings of the hot-loop finder. */
  loop?: Record<string, unknown>
}
