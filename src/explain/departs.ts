// Whether a result isn't what was submitted. Each keystroke asks that of every object, and most are as they were.
import type { Write } from '../engine/write.ts'
import { equal, type JsonObject } from '../values/json.ts'
import { askedOf } from './asked.ts'
import { departuresOf } from './effect.ts'

/** By the resulting object, which is the same value for as long as its write is. */
const known = new WeakMap<JsonObject, { asked: JsonObject | undefined; answer: boolean }>()

export function departs(write: Write): boolean {
  const { accepted, readOnly, current } = write
  if (!accepted || readOnly || !current) return false
  const asked = askedOf(write)
  const last = known.get(current)
  if (last && equal(last.asked, asked)) return last.answer
  const answer = departuresOf(write).length > 0
  known.set(current, { asked, answer })
  return answer
}
