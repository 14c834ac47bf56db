// A live object in Existing is stored as it is, however its text got there: typed, pasted, dropped or mended.
import { mainLane } from '../answers/lane.ts'
import { isRecording, outsideHistory } from '../history/history.ts'
import { editStep } from './edits.ts'
import { useStore, type State } from './store.ts'
import { currentStep } from './view.ts'

/** Whether the last text that could be read was a live object. Unset until the text is edited. */
let wasLive: Promise<boolean | undefined> | undefined
let waiting: AbortController | undefined

/** Undefined for a text that doesn't parse. */
const isLive = async (text: string, signal?: AbortSignal): Promise<boolean | undefined> =>
  (await mainLane.ask('isLive', [text], signal)).value

const existingText = ({ scenario }: State): string =>
  currentStep(scenario) > 0 ? (scenario.steps[0]?.submitted ?? '') : ''

/** Whether the other steps are as they were, so that the first wasn't replaced by moving or removing steps. */
function keepsLaterSteps(state: State, before: State): boolean {
  const laterSteps = ({ scenario }: State): unknown[] => scenario.steps.slice(currentStep(scenario) > 0 ? 1 : 0)
  const [now, earlier] = [laterSteps(state), laterSteps(before)]
  return now.length === earlier.length && now.every((step, index) => step === earlier[index])
}

/** The verb changes only when the text changes its sort, so the user's own choice stays. */
async function guessVerb(oldText: string, text: string): Promise<void> {
  const { signal } = (waiting = new AbortController())
  wasLive ??= isLive(oldText)
  const [before, now] = await Promise.all([wasLive, isLive(text, signal)])
  if (signal.aborted || now === undefined) return
  wasLive = Promise.resolve(now)
  const { scenario, blankExisting } = useStore.getState()
  const hasStep = currentStep(scenario) > 0
  const { verb } = (hasStep && scenario.steps[0]) || blankExisting
  const becameLive = now && !before
  const becameManifest = !now && before && verb === 'store'
  if (!becameLive && !becameManifest) return
  const guessed = becameLive ? 'store' : 'apply'
  if (hasStep) outsideHistory(() => editStep(0, { verb: guessed }))
  else useStore.setState({ blankExisting: { ...blankExisting, verb: guessed } })
}

export function followExistingText(): void {
  useStore.subscribe((state, before) => {
    const isSameScenario = state.opened === before.opened
    if (isSameScenario && existingText(state) === existingText(before)) return
    waiting?.abort()
    if (isSameScenario && isRecording() && keepsLaterSteps(state, before))
      void guessVerb(existingText(before), existingText(state))
    else wasLive = undefined
  })
}
