// A refusal over something that the user never wrote: it was kept by a merge, defaulted, or added by admission.
import type { FieldError } from '../../errors/field-error.ts'
import { equal, isObject, type Json } from '../../values/json.ts'
import { pathText, startsWith, valueAt, type Path } from '../../values/path.ts'
import { shapeAt } from '../../schema/shape.ts'
import { isBlank, isBookkeeping, isMerged } from '../asked.ts'
import { parts } from '../differences.ts'
import type { Mark, Origin } from '../marks.ts'
import { code, listed, named, shown } from '../words.ts'
import { hint, verbWorks } from './advice.ts'
import type { Hint } from './hint.ts'
import { addEntry, mended } from './mend.ts'
import { keysOf, mergedListAround, mergesBy } from './merge-keys.ts'
import { pointerOf } from './pointers.ts'
import type { Situation } from './situation.ts'

export const ONE_OF =
  /only allowed for|more than (1|one)|both|one type|not supported with|mutually exclusive|only one|exactly one|at most one|may not be (specified|used|set) (when|if|with)|must not be set (when|if|for)|cannot be (set|used) (when|with)|(may|can) only be (used|set|specified) (when|for|if)/i

const wordsOf = (text: string): Set<string> =>
  new Set(text.split(/[^\w.]+/).flatMap((word) => [word.replace(/\.$/, ''), ...word.split('.')]))

/** Why a merge left a part of the existing object in place. `path` is in that object. */
export function whyKept(situation: Situation, path: Path): string {
  const { step, write, fieldManager } = situation
  const others = situation
    .owners(path)
    .map(({ name }) => name)
    .filter((name) => name !== fieldManager)
  const setBy = others.length > 0 ? `was set by ${listed(others.map(code))}` : undefined
  if (
    step.verb === 'server-side-apply' &&
    !setBy &&
    situation.owners(path).some(({ operation }) => operation === 'Update')
  )
    return `${code(fieldManager!)} had set this by a create or an update, which counts as another manager than its applies. Remove it once with a patch.`
  if (step.verb === 'server-side-apply')
    return `Server-side apply removes only what its own field manager alone had applied, and this ${setBy ?? 'was filled in by the server and has no owner'}.`
  if (step.verb !== 'apply') return 'A patch leaves alone what it does not name.'
  if (!write.threeWay?.lastApplied && !setBy && situation.owners(path).length > 0)
    return '`kubectl apply` removes only what its last-applied annotation lists, and the object has lost that, as it does in a replace.'
  if (!write.threeWay?.lastApplied && setBy && situation.owners(path).every(({ operation }) => operation === 'Apply'))
    return `\`kubectl apply\` removes only what its last-applied annotation lists, and this ${setBy} with a server-side apply.`
  if (!write.threeWay?.lastApplied)
    return '`kubectl apply` removes only what an earlier apply had set, and this object was never applied.'
  return `\`kubectl apply\` removes only what the last apply had set, and this ${setBy ?? 'was filled in by the server'}.`
}

/** How surely a part that the user didn't write is behind an error; 0 for not at all. */
function bearing(situation: Situation, { path, origin }: Mark, error: FieldError): number {
  const value = valueAt(situation.result, path)
  if (
    isBookkeeping(path) ||
    (isBlank(value) && origin !== 'rewritten' && !(origin === 'kept' && isObject(value))) ||
    origin === 'kubectl'
  )
    return 0
  if (startsWith(error.path, path))
    return valueAt(situation.result, error.path) === undefined || origin === 'rewritten' ? 0 : 4
  const [words, parent] = [wordsOf(error.detail), path.slice(0, -1)]
  const isBeside = equal(parent, error.path) || equal(parent, error.path.slice(0, -1))
  const isNamed = words.has(`${path.at(-1)}`) && origin !== 'rewritten'
  if (isNamed && isBeside) return 3
  if (isBeside && origin === 'kept' && isObject(value) && /more than (1|one)|one of/.test(error.detail)) return 3
  const leaves = [...parts(value)].map(([, leaf]) => leaf).filter((leaf) => typeof leaf === 'string')
  const isQuoted = leaves.some((leaf) => words.has(leaf))
  if (isNamed && isQuoted && startsWith(error.path, parent)) return 2
  if (isNamed && startsWith(error.path, parent) && error.detail.includes(`${path.at(-1)}\``)) return 2
  const isNear = startsWith(path, error.path.slice(0, -1)) && error.path.length > 2
  return isNear && isQuoted && (origin !== 'rewritten' || situation.written(path) === null) ? 1 : 0
}

export async function keptHint(situation: Situation, path: Path, error: FieldError, rank: number): Promise<Hint> {
  const value = valueAt(situation.result, path)
  const list = mergedListAround(situation, path)
  const isInItem = list && list.length >= path.length - 2
  const origin = `${named(path)}, ${situation.show(path, value)}, came from the existing object${isInItem ? `: ${mergesBy(situation, list)}` : ''}.`
  const place = situation.place(path)
  if (
    rank < 3 ||
    /must be (less|greater) than or equal to \S+ (limit|request)/.test(error.detail) ||
    (rank === 3 && path.at(-1) === 'type')
  )
    return hint(situation.place(error.path), [origin, 'What this write sets has to agree with it.'])
  const nulling =
    place.length === path.length && typeof path.at(-1) === 'string'
      ? mended(situation, [addEntry(situation, place, 'null')])
      : undefined
  const action =
    (await situation.offer(`Add ${path.at(-1)}: null`, nulling)) ??
    (await situation.otherVerb(['replace', 'apply', 'merge-patch']))
  return hint(
    place,
    [
      origin,
      whyKept(situation, situation.formerly(path) ?? path),
      situation.step.verb === 'json-patch' &&
        ONE_OF.test(error.detail) &&
        `Add a \`remove\` of ${code(pointerOf(path))}.`,
      verbWorks(action) ?? (action && `Write ${code(`${path.at(-1)}: null`)} to remove it.`),
    ],
    action,
  )
}

async function nullHint(situation: Situation, path: Path): Promise<Hint> {
  const value = valueAt(situation.result, path)
  const action = await situation.otherVerb(['apply'])
  const fate =
    isBlank(value) || value === '0'
      ? `becomes ${shown(value)} here`
      : `doesn't remove it here: it is ${shown(value)} afterwards`
  const ssa =
    situation.step.verb === 'server-side-apply' &&
    situation.existing &&
    'In server-side apply a null is a value to own, not an order to delete.'
  return hint(
    situation.place(path),
    [`The \`null\` at ${named(path)} ${fate}.`, ssa || 'Leave the key out to have no value.', verbWorks(action)],
    action,
  )
}

/** Whether a submitted item is, by the keys of its list, the one at a path of the result. */
const hasKeysOf = (situation: Situation, submitted: Json, item: Path): boolean =>
  keysOf(situation, item.slice(0, -1)).every((key) =>
    equal(
      valueAt(submitted, [key]) ?? situation.field([...item, key])?.default,
      valueAt(situation.result, [...item, key]) ?? situation.field([...item, key])?.default,
    ),
  )

function repeatedItemHint(situation: Situation, list: Path, { path }: FieldError): Hint | undefined {
  const [shape, items] = [shapeAt(situation.shape, list), valueAt(situation.result, list) as Json[]]
  const keys = shape?.form === 'list' ? shape.keys : []
  const identity = (item: Json | undefined): unknown =>
    keys.length > 0 ? keys.map((key) => valueAt(item, [key])) : item
  const first = items.findIndex((item) => equal(identity(item), identity(valueAt(situation.result, path))))
  if (first < 0 || first === path.at(-1)) return undefined
  const likeness =
    keys.length > 0
      ? `have the same ${listed(keys.map(code))}, by which this list tells its items apart`
      : 'are the same, and this list takes each value once'
  return hint(situation.place(path), [`${named([...list, first])} and ${named(path)} ${likeness}. Keep one.`])
}

/** The item that a merge kept beside the submitted one, though they share a name. */
export async function duplicateHint(situation: Situation, error: FieldError): Promise<Hint | undefined> {
  const at = error.path.findLastIndex(Number.isInteger)
  if (error.type !== 'FieldValueDuplicate' || at < 0) return undefined
  const [list, rest] = [error.path.slice(0, at), error.path.slice(at + 1)]
  const items = valueAt(situation.result, list)
  if (!Array.isArray(items)) return undefined
  const value = valueAt(situation.result, error.path)
  const twins = [...items.keys()].filter((index) => equal(valueAt(items[index], rest), value))
  const keys = keysOf(situation, list)
  const [key] = keys
  const written = situation.written(list)
  const isWritten = (index: number): boolean =>
    Array.isArray(written) && written.some((item) => hasKeysOf(situation, item, [...list, index]))
  const stale = key ? twins.find((index) => !isWritten(index)) : undefined
  if (stale === undefined || !key || !isMerged(situation.write)) {
    const other = twins.find((index) => index !== error.path[at])
    if (rest.length === 0) return repeatedItemHint(situation, list, error)
    if (other === undefined) return undefined
    return hint(situation.place(error.path), [
      `${named([...list, other])} has the ${code(pathText(rest))} ${shown(value)} already, and each item needs its own.`,
    ])
  }
  const action = await situation.otherVerb(['replace', 'merge-patch'])
  return hint(
    situation.place([...list, twins.find((index) => index !== stale) ?? stale, ...rest]),
    [
      `The other ${shown(value)} came from the existing object: ${mergesBy(situation, list)}, so the item with ${listed(keys.map((one) => `${code(one)} ${shown(valueAt(items[stale], [one]))}`))} stayed, and yours was added beside it.`,
      whyKept(situation, situation.formerly([...list, stale]) ?? list),
      verbWorks(action),
    ],
    action,
  )
}

/** An item that an apply kept, though its list in the manifest has none with its keys. */
function isStaleItem(situation: Situation, item: Path): boolean {
  const list = item.slice(0, -1)
  const keys = typeof item.at(-1) === 'number' && situation.step.verb.endsWith('apply') ? keysOf(situation, list) : []
  const written = situation.written(list)
  return (
    keys.length > 0 &&
    Array.isArray(written) &&
    isMerged(situation.write) &&
    !written.some((one) => hasKeysOf(situation, one, item))
  )
}

/** Only what came from elsewhere than the defaults. */
export const inheritedHint = (situation: Situation, error: FieldError): Promise<Hint | undefined> =>
  unwrittenHint(situation, error, ['kept', 'admission'])

export async function unwrittenHint(
  situation: Situation,
  error: FieldError,
  origins?: Origin[],
): Promise<Hint | undefined> {
  if (!situation.result) return undefined
  if (error.type === 'FieldValueRequired' && situation.written(error.path) !== undefined) return undefined
  if (error.type === 'FieldValueRequired' && isStaleItem(situation, error.path.slice(0, -1)))
    return keptHint(situation, error.path.slice(0, -1), error, 4)
  if (situation.written(error.path) === null && valueAt(situation.result, error.path) !== undefined)
    return nullHint(situation, error.path)
  const ranked = situation.marks
    .map((mark) => ({ mark, rank: bearing(situation, mark, error) }))
    .filter(({ rank }) => rank > 0)
  const { mark, rank } =
    ranked.toSorted((one, other) => one.rank - other.rank || one.mark.path.length - other.mark.path.length).at(-1) ?? {}
  if (!mark || (origins && !origins.includes(mark.origin))) return undefined
  const path = rank === 4 && mark.origin !== 'kept' ? error.path : mark.path
  if (situation.written(path) === null) return nullHint(situation, path)
  if (mark.origin === 'kept')
    return keptHint(situation, rank === 4 && !ONE_OF.test(error.detail) ? error.path : path, error, rank!)
  if (path[0] === 'status') return undefined
  // A default that only repeats a faulty value goes with that value's own error.
  const echoes = ({ path: other, shown: bad }: FieldError): boolean =>
    bad !== undefined && bad.value === error.shown?.value && situation.written(other) !== undefined
  if (rank === 4 && situation.write.refusal!.errors.some(echoes)) return undefined
  return hint(situation.place(path), [
    `You didn't write ${named(path)}, so it is ${situation.show(path, valueAt(situation.result, path))}.`,
    mark.reason,
    'Set it yourself to overrule that.',
  ])
}
