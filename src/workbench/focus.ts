import type { Moment } from '../engine/engine.ts'
import type { Write } from '../engine/write.ts'
import type { Focus } from './views.ts'

export function writeInFocus(moments: Moment[], { step, document }: Focus): Write {
  const { writes } = moments[step]!
  return writes[document ?? -1] ?? writes.find(({ accepted }) => !accepted) ?? writes[0]!
}
