// A keystroke changes one document of a render, so the others needn't be read again.
import type { Json } from '../values/json.ts'
import type { Budget, Cost } from './limits.ts'
import type { Part } from './parts.ts'
import { readUsual, type EntryReader } from './usual.ts'

const MOST_CHARACTERS = 2_000_000

/** By a document's text, the oldest first. */
const readings = new Map<string, { value: Json; cost: Cost }>()
let heldCharacters = 0

function remember(text: string, value: Json, cost: Cost): void {
  readings.set(text, { value, cost })
  heldCharacters += text.length
  for (const oldest of readings.keys()) {
    if (heldCharacters <= MOST_CHARACTERS) break
    readings.delete(oldest)
    heldCharacters -= oldest.length
  }
}

/** As `readUsual`. The value may be shared, so it must never be changed. */
export function recallUsual({ text, firstLine }: Part, budget: Budget, readEntry?: EntryReader): Json | undefined {
  // Most texts are one document, which is never the same twice.
  if (firstLine === 1 || text.length > MOST_CHARACTERS) return readUsual(text, budget, readEntry)
  const known = readings.get(text)
  if (known) return budget.payAgain(known.cost) ? known.value : undefined
  // A slice of a text keeps all of that text in memory, and a copy doesn't.
  const copy = ` ${text}`.slice(1)
  const { value, cost } = budget.measure(() => readUsual(copy, budget, readEntry))
  if (value !== undefined) remember(copy, value, cost)
  return value
}
