// A write's errors and warnings, each with its place in the text.
import type { Write } from '../engine/write.ts'
import type { Finding } from './views.ts'

export function findingsOf({ problem, refusal, warnings }: Write): Finding[] {
  const findings: Finding[] = warnings.map((message) => ({ severity: 'warning', message }))
  if (problem) {
    const { message, line, column = 1 } = problem
    const place = line ? { line, column, endLine: line, endColumn: column + 1 } : undefined
    return [{ severity: 'error', message, place }, ...findings]
  }
  return refusal ? [{ severity: 'error', message: refusal.message }, ...findings] : findings
}
