import type { Step } from '../../scenario/scenario.ts'
import type { Server } from '../../server/request.ts'
import { unsent, WHOLE_TEXT } from '../attempt.ts'
import { gaveUp, type Performed } from '../call.ts'

export function performHelm(_server: Server, _step: Step): Promise<Performed[]> {
  return Promise.resolve([unsent(WHOLE_TEXT, gaveUp({ message: "Helm isn't modelled" }))])
}
