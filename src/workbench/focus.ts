import type { PlayedStep } from '../engine/engine.ts'
import type { Write } from '../engine/write.ts'
import type { Focus } from './views.ts'

export function writeInFocus(playedSteps: PlayedStep[], { step, document }: Focus): Write {
  const { writes } = playedSteps[step]!
  return writes[document ?? -1] ?? writes.find(({ accepted }) => !accepted) ?? writes[0]!
}
