import { findMishaps } from '../../mishaps/index.ts'
import type { Hint } from '../hint.ts'
import type { Scene } from '../scene.ts'

/** Faults of the text itself: tabs, a Markdown fence, a template that was never rendered. */
export async function mishapHints(scene: Scene): Promise<Hint[]> {
  const [from, before] = scene.lines
  const hints: Hint[] = []
  for (const { message, line, repair } of findMishaps(scene.step)) {
    if (line < from || line >= before) continue
    const { label = '', ...step } = repair ?? {}
    const action = repair && (await scene.offer(label, { step }))
    hints.push({ message, line, ...(action && { action }) })
  }
  return hints
}
