import type { Step } from '../../scenario/scenario.ts'
import type { Server } from '../../server/request.ts'
import { unsent, WHOLE_TEXT } from '../attempt.ts'
import { gaveUp } from '../call.ts'
import type { History, StepResult } from '../history.ts'

export function performHelm(_server: Server, _step: Step, _history: History): Promise<StepResult> {
  return Promise.resolve({ performed: [unsent(WHOLE_TEXT, gaveUp({ message: "Helm isn't modelled" }))] })
}
