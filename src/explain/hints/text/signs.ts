// One walk over what was submitted, for the preconditions that every write is asked.
import type { Write } from '../../../engine/write.ts'
import { isObject, type Json } from '../../../values/json.ts'

/** Each is only a reason to look closer. */
interface Signs {
  hasNull: boolean
  /** A key that YAML took for a boolean, or a file mode that may lack its leading zero. */
  hasMisreadWord: boolean
  /** CPU with a unit of memory, or memory with none. */
  hasOddAmount: boolean
  hasPaddedImage: boolean
}

const USUAL_MODE = 0o644

function noteEntry(key: string, value: Json | undefined, signs: Signs): void {
  if (key === 'true' || key === 'false') signs.hasMisreadWord = true
  if (typeof value !== 'string' && typeof value !== 'number') return
  if (key === 'mode' || key === 'defaultMode') signs.hasMisreadWord ||= Number(value) >= 400 && value !== USUAL_MODE
  else if (key === 'cpu') signs.hasOddAmount ||= /[KMG]/.test(`${value}`)
  else if (key === 'memory') signs.hasOddAmount ||= Number(value) > 0
  else if (key === 'image') signs.hasPaddedImage ||= `${value}`.trim() !== value
}

function walk(value: Json | undefined, signs: Signs): void {
  if (value === null) signs.hasNull = true
  else if (Array.isArray(value)) for (const item of value) walk(item, signs)
  else if (isObject(value))
    for (const key in value) {
      const item = value[key]
      noteEntry(key, item, signs)
      if (typeof item === 'object' && key !== 'creationTimestamp') walk(item, signs)
    }
}

/** The rules ask about the same write in turn. */
let latest: { write: Write; signs: Signs } | undefined

export function signsIn(write: Write): Signs {
  if (latest?.write === write) return latest.signs
  const signs = { hasNull: false, hasMisreadWord: false, hasOddAmount: false, hasPaddedImage: false }
  walk(write.submitted, signs)
  latest = { write, signs }
  return signs
}
