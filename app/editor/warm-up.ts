// A browser compiles code once it has run often. Left to the first keystrokes, that work would hold up their results.
import { mainLane } from '../state/answers/lane.ts'
import { useStore } from '../state/scenario/store.ts'
import { currentStep } from '../state/scenario/view.ts'

const MOST_ROUNDS = 600
const MOST_MILLISECONDS = 2000
/** The objects of a longer text have warmed the engine already, and a round of it could keep a keystroke waiting. */
const LONGEST_TEXT = 20_000

let hasRun = false

/** Plays the step that is about to be edited again and again, once for each visit, and stops at the first change. */
export async function warmUpEngine(): Promise<void> {
  const { scenario } = useStore.getState()
  const index = currentStep(scenario)
  const step = scenario.steps[index]
  if (hasRun || !step || step.submitted.length > LONGEST_TEXT) return
  hasRun = true
  const end = performance.now() + MOST_MILLISECONDS
  for (let round = 1; round <= MOST_ROUNDS; round++) {
    if (useStore.getState().scenario !== scenario || performance.now() > end) return
    // The engine would answer for the same text from its cache.
    const steps = [...scenario.steps.slice(0, index), { ...step, submitted: step.submitted + '\n'.repeat(round) }]
    await mainLane.ask('rehearse', [{ ...scenario, steps }, { step: index }])
  }
}
