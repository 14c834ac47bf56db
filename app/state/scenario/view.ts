// The page's own part of a scenario. It comes from links, so whatever doesn't fit is ignored.
import * as v from 'valibot'
import { VERBS, type Scenario } from '../../../src/workbench/light.ts'

const lenient = <T extends v.GenericSchema>(schema: T): v.GenericSchema<unknown, v.InferOutput<T> | undefined> =>
  v.fallback(v.optional(schema), undefined as never)
const index = v.pipe(v.number(), v.integer(), v.minValue(0))
const gates = v.record(v.string(), v.boolean())
const variant = v.object({
  verb: v.optional(v.picklist(VERBS)),
  kubernetes: v.optional(v.string()),
  featureGates: v.optional(gates),
})

const VIEW = v.partial(
  v.object({
    /** The step in the Submitted editor; by default the last. */
    step: lenient(index),
    /** The object whose result shows, by its place among the step's objects. */
    document: lenient(index),
    /** The same by its key, which is what a click sets. */
    object: lenient(v.string()),
    /** The open tab of the Result. */
    tab: lenient(v.string()),
    managedFields: lenient(v.boolean()),
    /** Each marked line of the Result shows its reason. */
    reasons: lenient(v.boolean()),
    /** The gate panel is open. */
    gates: lenient(v.boolean()),
    /** Gates and APIs that the release doesn't take, under `scenario` or a step's index. They return with one that does. */
    setAside: lenient(v.record(v.string(), gates)),
    /** Two variations of the scenario, side by side. */
    compare: lenient(v.tuple([variant, variant])),
    /** The reader predicts each verdict before it is shown. */
    predict: lenient(v.boolean()),
  }),
)

export type View = v.InferOutput<typeof VIEW>

const NO_VIEW = {}
const views = new WeakMap<object, View>()

/** The same value for as long as the scenario's view stays, so that it can be selected from the store. */
export function viewOf({ view = NO_VIEW }: Scenario): View {
  const parsed = views.get(view) ?? v.parse(VIEW, view)
  views.set(view, parsed)
  return parsed
}

export const currentStep = (scenario: Scenario): number =>
  Math.min(viewOf(scenario).step ?? Infinity, scenario.steps.length - 1)
