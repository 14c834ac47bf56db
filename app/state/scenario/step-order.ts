// Moving and inserting steps.
import { setSteps } from './edits.ts'
import { useStore } from './store.ts'

/** Predictions are kept by a step's index, and were made about the steps as they stood. */
const forgetPredictions = (): void => useStore.setState({ predictions: {} })

/** Gives a step another index, and picks it. */
export function moveStep(from: number, to: number): void {
  const { steps } = useStore.getState().scenario
  const step = steps[from]
  if (!step || to === from || !steps[to]) return
  setSteps(steps.toSpliced(from, 1).toSpliced(to, 0, step), to)
  forgetPredictions()
}

/** Puts an empty step at that index, and picks it. */
export function insertStep(index: number): void {
  setSteps(useStore.getState().scenario.steps.toSpliced(index, 0, { verb: 'apply', submitted: '' }), index)
  forgetPredictions()
}
