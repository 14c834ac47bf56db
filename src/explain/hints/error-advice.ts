// Turns a line of advice about a known field error into a rule. Its remedy is given only once it has been seen to work.
import type { Particulars } from '../../errors/codes.ts'
import { hasCode, particularsOf, type ErrorCode } from '../../errors/error-codes.ts'
import type { ErrorType, FieldError } from '../../errors/field-error.ts'
import { equal, type Json } from '../../values/json.ts'
import { pathText, valueAt, type Path } from '../../values/path.ts'
import { named, shown } from '../words.ts'
import { hint, type Sentence } from './advice.ts'
import type { Action } from './hint.ts'
import { isItem, lastStep, parentOf } from './lookup.ts'
import { mended, removeEntry, setValue, type Edit } from './mend.ts'
import { actionOf, cures } from './remedies.ts'
import type { ErrorRule } from './rule.ts'
import type { Situation } from './situation.ts'

/** One error, with what a sentence about it may need. */
export interface Fault {
  situation: Situation
  error: FieldError
  path: Path
  particulars: Particulars
  /** The refused value. */
  raw: Json | undefined
  /** The field's name and its value, for a sentence. */
  field: string
  value: string
  /** The value of a field beside the faulty one, for a sentence. */
  beside: (key: string) => string
}

export interface Remedy {
  text: string
  label: string
  edits: (Edit | undefined)[]
  /** The place in the text that the edits take out. */
  removes?: Path
}

export interface Advice {
  id: string
  /** The precondition: all of these that are given must fit. */
  kinds?: string[]
  type?: ErrorType
  codes?: ErrorCode[]
  /** Matched against the error's path, as in `spec.ports[0].name`. */
  path?: RegExp
  /** Why it is an error. Nothing where the object shows that the advice doesn't fit. */
  say: string | ((fault: Fault) => Sentence)
  remedy?: (fault: Fault) => Remedy | undefined
  /** Where the text has the fault, if not at the error's path. */
  place?: Path
}

/** Takes out the faulty field, or the one at `path`. */
export const takingOut =
  (text: string, path?: (fault: Fault) => Path) =>
  (fault: Fault): Remedy => {
    const place = fault.situation.place(path?.(fault) ?? fault.path)
    return { text, label: `Take ${lastStep(place)} out`, edits: [removeEntry(fault.situation, place)], removes: place }
  }

/** Writes a value into the faulty field, or into the one at `path`. */
export const writing =
  (text: string, value: Json, path?: (fault: Fault) => Path) =>
  (fault: Fault): Remedy => {
    const target = path?.(fault) ?? fault.path
    const place = fault.situation.place(target)
    const edit = place.length >= target.length ? setValue(fault.situation, place, value) : undefined
    return {
      text,
      label: `Write ${isItem(target) ? '' : `${lastStep(target)}: `}${shown(value).replaceAll('`', '')}`,
      edits: [edit],
    }
  }

/** The field of that name beside the faulty one. */
export const sibling =
  (key: string) =>
  ({ path }: Fault): Path => [...parentOf(path), key]

function faultOf(situation: Situation, error: FieldError, codes: ErrorCode[] = []): Fault {
  const { path } = error
  const quoted = typeof error.shown?.value === 'string' ? error.shown.value : undefined
  const raw = valueAt(situation.result, path) ?? quoted
  return {
    situation,
    error,
    path,
    raw,
    particulars: codes.map((code) => particularsOf(error, code)).find(Boolean) ?? {},
    field: named(path),
    value: situation.show(path, raw ?? ''),
    beside: (key) => situation.showAt([...parentOf(path), key]),
  }
}

/** What a merged text leaves out may stay as the existing object has it, and then the remedy's own words don't hold. */
async function played(
  { situation, error }: Fault,
  { text, label, edits, removes }: Remedy,
): Promise<{ text?: string; action?: Action }> {
  const variant = mended(situation, edits)
  const other = variant && (await situation.attempt(variant))
  if (!other || !cures(situation, other, error)) return {}
  const [was, is] = [situation.existing, other.current ?? other.attempted].map(
    (object) => removes && situation.valueIn(object, removes, situation.asked),
  )
  const stays = removes && was !== undefined && equal(was, is)
  return {
    text: stays ? `Without ${named(removes)} in the text, the existing value stays.` : text,
    action: actionOf(label, variant, other),
  }
}

export function adviceRule({ id, kinds, type, codes, path, say, remedy, place }: Advice): ErrorRule {
  return {
    id,
    applies: (error, { builtInKind = '' }) =>
      (!kinds || kinds.includes(builtInKind)) &&
      (!type || error.type === type) &&
      (!path || path.test(pathText(error.path))) &&
      (!codes || hasCode(error, ...codes)),
    async explain(situation, error) {
      const fault = faultOf(situation, error, codes)
      const cause = typeof say === 'string' ? say : say(fault)
      if (!cause) return undefined
      const way = remedy?.(fault)
      const { text, action } = way ? await played(fault, way) : {}
      return hint(place ?? situation.place(error.path), [cause, text], action)
    },
  }
}

/** For advice about the built-in kinds' own rules, which a custom resource's field of the same name doesn't have. */
export function builtInAdviceRule(advice: Advice): ErrorRule {
  const rule = adviceRule(advice)
  return { ...rule, applies: (error, facts) => !facts.isCustom && rule.applies(error, facts) }
}
