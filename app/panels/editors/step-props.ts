import type { Step } from '../../../src/workbench/light.ts'

/** The step that a pane holds, and the way to change it. */
export interface StepProps {
  name: 'Existing' | 'Submitted'
  step: Step
  /** Absent while the Existing editor is empty. */
  index: number | undefined
  edit: (changes: Partial<Step>) => void
}
