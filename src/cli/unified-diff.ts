// A diff in the form of `diff -u`.
import { lineDiff, type DiffLine } from '../workbench/cli-entry.ts'

const CONTEXT_LINES = 3
const SIGNS = { same: ' ', added: '+', removed: '-' }

function hunkText(hunk: DiffLine[]): string {
  const range = (side: 'before' | 'after'): string => {
    const numbers = hunk.flatMap((line) => line[side] ?? [])
    return `${numbers[0] ?? 0},${numbers.length}`
  }
  return `@@ -${range('before')} +${range('after')} @@\n${hunk.map(({ change, text }) => `${SIGNS[change]}${text}\n`).join('')}`
}

/** Empty where the texts are the same. */
export function unifiedDiff(name: string, before: string, after: string): string {
  const lines = lineDiff(before, after)
  const spans: { from: number; to: number }[] = []
  for (const [at, { change }] of lines.entries()) {
    if (change === 'same') continue
    const span = { from: Math.max(0, at - CONTEXT_LINES), to: at + CONTEXT_LINES + 1 }
    const last = spans.at(-1)
    if (last && span.from <= last.to) last.to = span.to
    else spans.push(span)
  }
  const hunks = spans.map(({ from, to }) => hunkText(lines.slice(from, to)))
  return hunks.length > 0 ? `--- existing/${name}\n+++ result/${name}\n${hunks.join('')}` : ''
}
