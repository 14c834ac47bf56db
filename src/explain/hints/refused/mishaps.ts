import { findMishaps } from '../../mishaps/index.ts'
import type { Hint } from '../hint.ts'
import type { Situation } from '../situation.ts'

/** Faults of the text itself: tabs, a Markdown fence, a template that was never rendered. */
export async function mishapHints(situation: Situation): Promise<Hint[]> {
  const [from, before] = situation.lines
  const hints: Hint[] = []
  for (const { message, line, repair } of findMishaps(situation.step)) {
    if (line < from || line >= before) continue
    const { label = '', ...step } = repair ?? {}
    const action = repair && (await situation.offer(label, { step }))
    hints.push({ message, line, ...(action && { action }) })
  }
  return hints
}
