// Faults of the text itself: tabs, a Markdown fence, a template that was never rendered.
import { findMishaps } from '../../mishaps/index.ts'
import type { Hint } from '../hint.ts'
import type { Situation } from '../situation.ts'

export async function explainMishaps(situation: Situation): Promise<Hint[]> {
  const { write, playedStep, step } = situation
  const next = playedStep.writes[write.document + 1]
  const firstLine = write.document === 0 ? 0 : write.source.line
  const nextObjectsLine = next && !next.prunedFrom ? next.source.line : Infinity
  const hints: Hint[] = []
  for (const { message, line, repair } of findMishaps(step)) {
    if (line < firstLine || line >= nextObjectsLine) continue
    const { label = '', ...change } = repair ?? {}
    const action = repair && (await situation.offer(label, { step: change }))
    hints.push({ message, line, ...(action && { action }) })
  }
  return hints
}
