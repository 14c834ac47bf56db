// The changes that a user can make to a scenario.
import { isPatchVerb, type Scenario, type Step, type Verb } from '../../src/workbench/light.ts'
import { looksLive } from './live-object.ts'
import { useStore } from './store.ts'
import { currentStep, type View } from './view.ts'

/** Keeps links and files short: a key that is set to nothing is removed. */
function merged<T extends object>(base: T, changes: Partial<T>): T {
  return Object.fromEntries(Object.entries({ ...base, ...changes }).filter(([, value]) => value !== undefined)) as T
}

export const unlessEmpty = <T extends object>(value: T): T | undefined =>
  Object.keys(value).length > 0 ? value : undefined

export function editScenario(changes: Partial<Scenario>, view?: View): void {
  useStore.setState(({ scenario }) => ({
    scenario: merged(scenario, { ...changes, ...(view && { view: unlessEmpty(merged(scenario.view ?? {}, view)) }) }),
  }))
}

export const editView = (view: View): void => editScenario({}, view)

export function editStep(index: number, changes: Partial<Step>): void {
  const { steps } = useStore.getState().scenario
  editScenario({ steps: steps.with(index, merged(steps[index]!, changes)) })
}

export const editSubmitted = (changes: Partial<Step>): void =>
  editStep(currentStep(useStore.getState().scenario), changes)

/** The options that go with a change of verb: those that only the old one took are cleared. */
export const withVerb = (verb: Verb): Partial<Step> => ({
  verb,
  ...(verb !== 'server-side-apply' && { force: undefined }),
  ...(!isPatchVerb(verb) && { target: undefined }),
})

/** Sets the steps and picks one of them. */
export function setSteps(steps: Step[], picked: number): void {
  editScenario({ steps }, { step: picked < steps.length - 1 ? picked : undefined, document: undefined })
}

export const pickStep = (index: number): void => setSteps(useStore.getState().scenario.steps, index)

/** The Existing editor holds the first step, unless that is the one in the Submitted editor. */
export function editExisting(changes: Partial<Step>): void {
  const { scenario, blankExisting } = useStore.getState()
  const current = currentStep(scenario)
  const old = current > 0 ? scenario.steps[0]! : blankExisting
  const step = merged(old, changes)
  // The guess is made only when the text turns from one sort into the other, so the user's own choice stays.
  const isLive = looksLive(step.submitted)
  if (isLive !== looksLive(old.submitted)) step.verb = isLive ? 'store' : step.verb === 'store' ? 'apply' : step.verb
  if (changes.submitted !== undefined) step.separately = true
  const rest = scenario.steps.slice(current > 0 ? 1 : 0)
  // In a longer story an emptied first step stays, or the second would jump into its editor.
  if (step.submitted !== '' || current > 1) return setSteps([step, ...rest], Math.max(current, 1))
  useStore.setState({ blankExisting: step })
  setSteps(rest, 0)
}
