// The changes that a user can make to a scenario.
import {
  MOST_STEPS,
  STEP_OPTIONS,
  takesOption,
  type Scenario,
  type Step,
  type Verb,
} from '../../../src/workbench/light.ts'
import { offerUndo, outsideHistory } from '../history/history.ts'
import { notify } from '../notices.ts'
import { useStore } from './store.ts'
import { currentStep, viewOf, type View } from './view.ts'

/** Keeps links and files short: a key that is set to nothing is removed. */
export function merged<T extends object>(base: T, changes: Partial<T>): T {
  return Object.fromEntries(Object.entries({ ...base, ...changes }).filter(([, value]) => value !== undefined)) as T
}

export const unlessEmpty = <T extends object>(value: T): T | undefined =>
  Object.keys(value).length > 0 ? value : undefined

/** The step in the Submitted editor. */
export function submittedStep(scenario: Scenario): Step {
  const step = scenario.steps[currentStep(scenario)]
  if (!step) throw new Error('An open scenario always has a step.')
  return step
}

export function editScenario(changes: Partial<Scenario>, view?: View): void {
  useStore.setState(({ scenario }) => ({
    scenario: merged(scenario, { ...changes, ...(view && { view: unlessEmpty(merged(scenario.view ?? {}, view)) }) }),
  }))
}

export const editView = (view: View): void => editScenario({}, view)

export function editStep(index: number, changes: Partial<Step>): void {
  const { steps } = useStore.getState().scenario
  editScenario({ steps: steps.map((step, at) => (at === index ? merged(step, changes) : step)) })
}

export const editSubmitted = (changes: Partial<Step>): void =>
  editStep(currentStep(useStore.getState().scenario), changes)

/** The options that go with a change of verb: those that only the old one took are cleared. */
export const withVerb = (verb: Verb): Partial<Step> => ({
  verb,
  ...Object.fromEntries(
    STEP_OPTIONS.filter((option) => !takesOption(verb, option)).map((option) => [option, undefined]),
  ),
})

/** The gates that are set aside are kept by a step's index, so they must follow their steps. */
function setAsideAmong(steps: Step[], scenario: Scenario): View['setAside'] {
  const moved: NonNullable<View['setAside']> = {}
  for (const [scope, gates] of Object.entries(viewOf(scenario).setAside ?? {})) {
    const index = steps.findIndex((step) => step === scenario.steps[Number(scope)])
    if (!/^\d+$/.test(scope)) moved[scope] = gates
    else if (index !== -1) moved[index] = gates
  }
  return unlessEmpty(moved)
}

/** Sets the steps and picks one of them. */
export function setSteps(steps: Step[], picked: number): void {
  if (steps.length > MOST_STEPS)
    return notify({ tone: 'error', message: 'A scenario may hold 1,000 steps at most.', untilNextEdit: true })
  const setAside = setAsideAmong(steps, useStore.getState().scenario)
  const step = picked < steps.length - 1 ? picked : undefined
  editScenario({ steps }, { step, document: undefined, setAside })
}

/** Puts any number of steps in the place of one. The Submitted editor keeps its step, or gets the last new one. */
export function replaceStep(index: number, replacements: Step[]): void {
  const { scenario } = useStore.getState()
  const current = currentStep(scenario)
  const picked = index > current ? current : Math.max(0, current + replacements.length - 1)
  setSteps(scenario.steps.toSpliced(index, 1, ...replacements), picked)
}

export function removeStep(index: number): void {
  replaceStep(index, [])
  offerUndo(`Step ${index + 1} was removed.`)
}

/** Adds a step after the current one, which starts as the same write again. */
export function continueFromResult(): void {
  const { scenario } = useStore.getState()
  const step = submittedStep(scenario)
  const verb = step.verb === 'create' || step.verb === 'store' ? 'apply' : step.verb
  const options = STEP_OPTIONS.filter((option) => option !== 'edited' && takesOption(verb, option))
  const next = merged<Step>(
    { verb, submitted: step.submitted },
    Object.fromEntries(options.map((option) => [option, step[option]])),
  )
  replaceStep(currentStep(scenario), [step, next])
}

/** Where a story gives its steps views of their own, each step opens its own and closes the last one's. */
export function withStepView(scenario: Scenario, index: number): Scenario {
  if (!scenario.steps.some(({ view, loop }) => view ?? loop)) return scenario
  const { view, loop = scenario.loop } = scenario.steps[index] ?? {}
  const { tab, compare, gates, reasons, managedFields } = viewOf({ ...scenario, view })
  const shown = merged(scenario.view ?? {}, { tab, compare, gates, reasons, managedFields })
  return merged(scenario, { view: unlessEmpty(shown), loop })
}

export function pickStep(index: number): void {
  setSteps(useStore.getState().scenario.steps, index)
  outsideHistory(() => useStore.setState(({ scenario }) => ({ scenario: withStepView(scenario, index) })))
}

export const editCluster = (text: string): void => editScenario({ cluster: text || undefined })

/** Whether the Existing pane shows its second tab. */
export const showsCluster = ({ view }: Scenario): boolean => view?.cluster === true

export function showCluster(isShown: boolean): void {
  const { scenario } = useStore.getState()
  if (isShown !== showsCluster(scenario))
    editScenario({ view: unlessEmpty(merged(scenario.view ?? {}, { cluster: isShown || undefined })) })
}

/** What a step can hold besides its text and its client's options, in words. */
function storyPartsOf({ note, task, expect, assert, kubernetes, featureGates }: Step): string[] {
  return [
    note && 'its note',
    task && 'its task',
    (expect !== undefined || assert) && 'what it expects',
    (kubernetes ?? featureGates) && 'its change of release or gates',
  ].filter((part) => typeof part === 'string')
}

/** The Existing editor holds the first step, unless that is the one in the Submitted editor. */
export function editExisting(changes: Partial<Step>): void {
  const { scenario, blankExisting } = useStore.getState()
  const current = currentStep(scenario)
  const hasStep = current > 0
  const step = merged((hasStep && scenario.steps[0]) || blankExisting, changes)
  if (changes.submitted !== undefined) step.separately = true
  const rest = scenario.steps.slice(hasStep ? 1 : 0)
  // In a longer story an emptied first step stays, or the second would jump into its editor.
  const isKept = step.submitted !== '' || current > 1
  if (isKept && hasStep) return editScenario({ steps: [step, ...rest] })
  if (isKept) return setSteps([step, ...rest], 1)
  setSteps(rest, 0)
  useStore.setState({ blankExisting: step })
  const lost = hasStep ? storyPartsOf(step) : []
  if (lost.length > 0)
    offerUndo(`Existing is empty, so step 1 is gone, with ${lost.join(' and ')}. New text in Existing brings it back.`)
}
