// The page's own part of a scenario. It comes from links, so whatever doesn't fit is ignored.
import {
  choice,
  fits,
  flag,
  keys,
  listOf,
  mapOf,
  optional,
  rule,
  text,
  type Form,
} from '../../../src/workbench/forms.ts'
import { VERBS, type FeatureGates, type Scenario, type Variation } from '../../../src/workbench/light.ts'

export type View = {
  /** The step in the Submitted editor; by default the last. */
  step?: number
  /** The object whose result shows, by its place among the step's objects. */
  document?: number
  /** The same by its key, which is what a click sets. */
  object?: string
  /** The open tab of the Result. */
  tab?: string
  managedFields?: boolean
  /** Each marked line of the Result shows its reason. */
  reasons?: boolean
  /** The gate panel is open. */
  gates?: boolean
  /** Gates and APIs that the release doesn't take, under `scenario` or a step's index. They return with one that does. */
  setAside?: Record<string, FeatureGates>
  /** Two variations of the scenario, side by side. */
  compare?: [Variation, Variation]
  /** The reader predicts each verdict before it is shown. */
  predict?: boolean
}

const index = rule((value) => Number.isInteger(value) && Number(value) >= 0)
const gates = mapOf(flag)
const SIDE = { verb: optional(choice(VERBS)), kubernetes: optional(text), featureGates: optional(gates) }

const VIEW: Record<keyof View, Form> = {
  step: index,
  document: index,
  object: text,
  tab: text,
  managedFields: flag,
  reasons: flag,
  gates: flag,
  setAside: mapOf(gates),
  compare: listOf(keys(SIDE)),
  predict: flag,
}

/** The keys that are known, and whose values fit. */
function fitting(forms: Record<string, Form>, given: object): object {
  const values = new Map(Object.entries(given))
  const kept = Object.entries(forms).filter(([key, form]) => values.has(key) && fits(form, values.get(key)))
  return Object.fromEntries(kept.map(([key]) => [key, values.get(key)]))
}

function read(given: object): View {
  const { compare, ...view }: View = fitting(VIEW, given)
  const [left, right] = compare?.map((side): Variation => fitting(SIDE, side)) ?? []
  return left && right ? { ...view, compare: [left, right] } : view
}

const NO_VIEW = {}
const views = new WeakMap<object, View>()

/** The same value for as long as the scenario's view stays, so that it can be selected from the store. */
export function viewOf({ view = NO_VIEW }: Scenario): View {
  const parsed = views.get(view) ?? read(view)
  views.set(view, parsed)
  return parsed
}

export const currentStep = (scenario: Scenario): number =>
  Math.min(viewOf(scenario).step ?? Infinity, scenario.steps.length - 1)
