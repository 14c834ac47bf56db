// For an error that no other rule knows: what the write does with a part of the text left out or exchanged.
import type { Write } from '../../../engine/write.ts'
import type { FieldError } from '../../../errors/field-error.ts'
import { jsonText } from '../../../values/go-text.ts'
import { pathText, startsWith, valueAt, type Path } from '../../../values/path.ts'
import { isBlank, isBookkeeping, isMerged } from '../../asked.ts'
import { parts, withValue } from '../../differences.ts'
import { code, listed, named, shown } from '../../words.ts'
import { grouped, hint } from '../advice.ts'
import type { ErrorRule } from './field-advice.ts'
import type { Hint } from '../hint.ts'
import { mended, removeEntry, rewrite } from '../mend.ts'
import type { Situation } from '../situation.ts'
import { keptHint, ONE_OF } from '../unwritten.ts'

const MOST_TRIED = 8
const DEEPEST_HALF = 3
/** As opposed to a faulty value, for which the message says enough. */
const UNWANTED =
  /(may|must|can) ?(not|only) be (set|used|specified|present)|only (allowed|valid|supported)|requires|must be (empty|unset)/

const without = (situation: Situation, place: Path): Promise<Write | undefined> =>
  situation.attempt({ step: { submitted: jsonText(withValue(situation.write.submitted, place, undefined)) } })

/** Whether the error is gone, and no new one has come. */
function cures({ write }: Situation, other: Write | undefined, error: FieldError): boolean {
  const left = other?.refusal?.errors ?? []
  const isSame = (one: FieldError, two: FieldError): boolean => one.field === two.field && one.detail === two.detail
  const isOld = (one: FieldError): boolean => write.refusal!.errors.some((old) => isSame(old, one))
  return Boolean(other?.accepted) || (left.length > 0 && left.every((one) => isOld(one) && !isSame(one, error)))
}

/** Where one of the halves is the switch that rules the other out. */
export function conditionHint(situation: Situation, path: Path, holder: Path, halves: string[]): Hint | undefined {
  const condition = halves.find((key) => /^(type|operator|kind|scope)$|Policy$/.test(key) && key !== path.at(-1))
  const other = halves.find((key) => key === path.at(-1)) ?? halves.find((key) => key !== condition)!
  return condition
    ? hint(situation.place(path), [
        `${code(other)} has no meaning while ${code(condition)} is ${shown(situation.written([...holder, condition]))}. Take it out, or change ${code(condition)}.`,
      ])
    : undefined
}

/** Fields side by side of which each is fine without the other, whatever the message calls them. */
export const triedHalves: ErrorRule = async (situation, error) => {
  if (!ONE_OF.test(error.detail) || !situation.asked || error.type === 'FieldValueRequired') return undefined
  const place = situation.place(error.path)
  const parent = place.slice(0, -1)
  const beside =
    typeof place.at(-1) === 'string' && parent.length > 0 ? Object.keys(valueAt(situation.asked, parent) ?? {}) : []
  const inside = [...parts(valueAt(situation.asked, place), place)]
    .map(([path]) => path)
    .filter((path) => path.length > place.length && path.length <= place.length + DEEPEST_HALF)
    .filter((path) => typeof path.at(-1) === 'string')
    .sort((one, other) => one.length - other.length)
  const candidates = [...inside.slice(0, MOST_TRIED), ...beside.slice(0, MOST_TRIED).map((key) => [...parent, key])]
  const curing: Path[] = []
  for (const path of candidates) if (cures(situation, await without(situation, path), error)) curing.push(path)
  const halves = grouped(curing, (path) => pathText(path.slice(0, -1))).find((group) => group.length > 1)
  if (!halves) return undefined
  const holder = halves[0]!.slice(0, -1)
  const condition = conditionHint(
    situation,
    error.path,
    holder,
    halves.map((path) => `${path.at(-1)}`),
  )
  if (condition) return condition
  const told = halves.map((path) => `${code(path.at(-1)!)} (${situation.show(path, valueAt(situation.asked, path))})`)
  return hint(halves.at(-1), [
    `${named(holder)} has ${listed(told)}, and each is fine without the other: keep one.`,
    typeof holder.at(-1) === 'number' && 'To have both, make two items of them, each with its dash.',
  ])
}

/** A part that the merge kept near the error, and without which the error is gone. */
export const triedLeftover: ErrorRule = async (situation, error) => {
  if (!isMerged(situation.write) || !situation.asked || error.type === 'FieldValueRequired' || error.path.length === 0)
    return undefined
  const around = error.path.length > 1 ? error.path.slice(0, -1) : error.path
  const kept = situation.marks
    .filter(({ origin, path }) => origin === 'kept' && startsWith(path, around) && !isBookkeeping(path))
    .sort((one, other) => Number(startsWith(other.path, error.path)) - Number(startsWith(one.path, error.path)))
  for (const { path } of kept.slice(0, MOST_TRIED)) {
    const submitted = jsonText(withValue(situation.result, path, undefined))
    if (cures(situation, await situation.attempt({ step: { verb: 'put', submitted } }), error))
      return keptHint(situation, path, error, 3)
  }
  return undefined
}

/** On a mapping, as opposed to a list's item, `$patch: delete` leaves `{}`. */
export const emptiedMapping: ErrorRule = async (situation, { path }) => {
  if (situation.step.verb !== 'strategic-patch' || typeof path.at(-1) !== 'string') return undefined
  const place = situation.place(path)
  if (valueAt(situation.write.submitted, [...place, '$patch']) !== 'delete') return undefined
  const action = await situation.offer('Write null', mended(situation, [rewrite(situation, place, 'null')]))
  return hint(
    place,
    [`\`$patch: delete\` only empties ${named(path)}, and \`{}\` still counts as set. Write \`null\` to remove it.`],
    action,
  )
}

/** A field that has only one value here. */
export const soleValue: ErrorRule = async (situation, { type, path, detail }) => {
  const [, only] = (type === 'FieldValueNotSupported' && /^supported values: "([^"]+)"$/.exec(detail)) || []
  const place = situation.place(path)
  const action =
    only && (await situation.offer(`Write ${only}`, mended(situation, [rewrite(situation, place, `"${only}"`)])))
  return action
    ? hint(place, [`${named(path)} has no choice here. With ${shown(only)} the write is accepted.`], action)
    : undefined
}

/** An empty value, as a chart renders for an unset one, where only an absent field counts as unset. */
export const emptyButSet: ErrorRule = async (situation, { type, path }) => {
  const [place, written] = [situation.place(path), situation.written(path)]
  if ((written !== '' && written !== 0) || type === 'FieldValueRequired') return undefined
  const action =
    typeof place.at(-1) === 'string' &&
    (await situation.offer(`Take ${place.at(-1)} out`, mended(situation, [removeEntry(situation, place)])))
  if (!action)
    return written === ''
      ? hint(place, [
          `${named(path)} is empty, as a template's unset value is, and here that is checked like any text. Give it a value.`,
        ])
      : undefined
  return hint(
    place,
    [`${shown(written)} doesn't mean "unset" for ${named(path)}: it is checked like any value. Leave the field out.`],
    action,
  )
}

/** An optional field that is the only thing in the way. */
export const dispensable: ErrorRule = async (situation, { type, path, detail }) => {
  if (type !== 'FieldValueForbidden' && !UNWANTED.test(detail)) return undefined
  const [place, written] = [situation.place(path), situation.written(path)]
  if (written === undefined || typeof place.at(-1) !== 'string' || path.join() === 'spec') return undefined
  const variant = mended(situation, [removeEntry(situation, place)])
  const other = variant && (await situation.attempt(variant))
  if (!other?.accepted) return undefined
  const then = valueAt(other.current, path)
  return hint(
    place,
    [
      `${named(path)}, ${situation.show(path, written)}, is all that stands in the way.`,
      `Without it the write is accepted${isBlank(then) ? '' : `, with ${situation.show(path, then)} there`}.`,
    ],
    { label: `Take ${place.at(-1)} out`, ...variant },
  )
}
