// Lists that merge by a key which two of their items share, or one lacks.
import type { Write } from '../../engine/write.ts'
import { jsonText } from '../../values/go-text.ts'
import { equal, isObject, type Json } from '../../values/json.ts'
import { pathText, startsWith, valueAt, type Path } from '../../values/path.ts'
import { keyValues } from '../../ownership/elements.ts'
import { shapeAt } from '../../schema/shape.ts'
import { lastRuleAt } from '../asked.ts'
import { counterpart, differences, parts } from '../differences.ts'
import { departuresOf } from '../effect.ts'
import { code, listed, named, shown } from '../words.ts'
import { grouped, hint, verbWorks } from './advice.ts'
import type { Hint } from './hint.ts'
import type { Situation } from './situation.ts'

export const isStrategic = ({ step, resource, existing }: Situation): boolean =>
  existing !== null && !resource?.custom && (step.verb === 'strategic-patch' || step.verb === 'apply')

/** The fields by which this write finds a list's items. None where it takes the list whole. */
export function keysOf(situation: Situation, list: Path): string[] {
  const shape = shapeAt(situation.shape, list)
  if (situation.step.verb === 'server-side-apply')
    return shape?.form === 'list' && shape.listType === 'map' ? shape.keys : []
  const mergeKey = isStrategic(situation) ? situation.field(list)?.mergeKey : undefined
  return mergeKey ? [mergeKey] : []
}

/** The innermost list around a path that this write merges by key. */
export function mergedListAround(situation: Situation, path: Path): Path | undefined {
  const at = path.findLastIndex(
    (step, index) => typeof step === 'number' && keysOf(situation, path.slice(0, index)).length > 0,
  )
  return at < 0 ? undefined : path.slice(0, at)
}

export const mergesBy = (situation: Situation, list: Path): string =>
  `items of ${code(list.at(-1)!)} merge by ${listed(keysOf(situation, list).map(code))}`

function repeatIn(items: Json | undefined, identity: (item: Json) => Json | undefined): number | undefined {
  if (!Array.isArray(items)) return undefined
  return grouped([...items.keys()], (at) => jsonText(identity(items[at]!))).find((group) => group.length > 1)?.[1]
}

function* keyedLists(situation: Situation, object: Json | undefined): Generator<[Path, Json[], string[]]> {
  for (const [path, value] of parts(object))
    if (Array.isArray(value) && keysOf(situation, path).length > 0) yield [path, value, keysOf(situation, path)]
}

const isFaithful = (write: Write, list: Path): boolean =>
  departuresOf(write).every(({ path }) => !startsWith(path, list) || lastRuleAt(write, path) !== undefined)

async function sharedKey(situation: Situation): Promise<Hint | undefined> {
  const { asked, existing, write, shape } = situation
  const sides = [
    [asked, 'the manifest'],
    [existing, 'the existing object'],
    [write.threeWay?.lastApplied, 'the manifest that was last applied'],
  ] as const
  for (const [object, where] of sides)
    for (const [list, items, [key]] of keyedLists(situation, object)) {
      const keyless = items.findIndex((item) => isObject(item) && item[key!] === undefined && !item.$patch)
      const repeat = repeatIn(items, (item) => valueAt(item, [key!]))
      if (keyless < 0 && repeat === undefined) continue
      const action = await situation.otherVerb(
        ['replace', 'merge-patch'],
        (other) => situation.step.verb === 'apply' || !lostFields(situation, other, list),
      )
      const fault =
        keyless >= 0
          ? `${named([...list, keyless])} in ${where} has no ${code(key!)}, so there is no telling which item it means.`
          : `Two items in ${where} have ${code(key!)} ${shown(valueAt(items[repeat!], [key!]))}, and the merge can't tell them apart.`
      const mend =
        object !== asked
          ? undefined
          : keyless >= 0
            ? `Give it its ${code(key!)}${equal(items[keyless], {}) ? ', or take the empty item out' : ''}.`
            : 'Keep one of them.'
      const place = counterpart(list, object, asked, shape) ?? list
      return hint(
        object === asked ? [...list, keyless >= 0 ? keyless : repeat!] : place,
        [`In a strategic merge, ${mergesBy(situation, list)}.`, fault, mend, verbWorks(action)],
        action,
      )
    }
  return undefined
}

/** Whether taking a patch's list whole would cost the existing items fields that the patch never named. */
function lostFields({ existing, shape }: Situation, other: Write, list: Path): boolean {
  return differences(existing, other.current, shape).some(
    ({ from, after }) => after === undefined && startsWith(from, list.slice(0, list.findIndex(Number.isInteger) >>> 0)),
  )
}

/** For a strategic merge that kubectl or the server couldn't carry out. */
export async function brokenMergeHints(situation: Situation): Promise<Hint[]> {
  const { refusal, problem } = situation.write
  if (!isStrategic(situation) || !/merge key|setElementOrder/.test(refusal?.message ?? problem?.message ?? ''))
    return []
  const found = await sharedKey(situation)
  return found ? [found] : []
}

/** For a server-side apply whose list repeats or lacks its keys. */
export async function applyKeyHints(situation: Situation): Promise<Hint[]> {
  const { asked, existing, write } = situation
  const message = write.refusal?.message ?? ''
  if (!/duplicate entries for key|omits key field|omits all key fields/.test(message)) return []
  const object = /typed patch object/.test(message) ? asked : existing
  for (const [path, items] of parts(object)) {
    const list = shapeAt(situation.shape, path)
    if (!Array.isArray(items) || list?.form !== 'list' || list.listType === 'atomic') continue
    const identity = (item: Json): Json => (isObject(item) && list.listType === 'map' ? keyValues(item, list) : item)
    const keyless = items.findIndex(
      (item) => isObject(item) && Object.values(identity(item) as object).includes(undefined),
    )
    const repeat = repeatIn(items, identity)
    if (keyless < 0 && repeat === undefined) continue
    const action = await situation.otherVerb(existing ? ['replace'] : ['create'])
    const [where, keys] = [
      object === asked ? '' : ' of the existing object',
      listed(list.keys.map(code)) || 'their value',
    ]
    const fault =
      repeat === undefined
        ? `${named([...path, keyless])}${where} lacks one of these.`
        : `Two items${where} are ${shown(identity(items[repeat]!))}.`
    return [
      hint(
        [...path, repeat ?? keyless],
        [
          `Server-side apply gives each item of ${named(path)} an owner, and knows it by ${keys}.`,
          fault,
          repeat !== undefined && object === asked && 'Keep one of them.',
          verbWorks(action, 'accepts it'),
        ],
        action,
      ),
    ]
  }
  return []
}

/** For an accepted merge that lost or blended items of the submitted list. */
export async function lostInMergeHints(situation: Situation): Promise<Hint[]> {
  const { asked, result, existing, write, shape, step } = situation
  if (!isStrategic(situation) || !asked) return []
  const lost = situation.departures.filter(
    ({ path }) =>
      !lastRuleAt(write, counterpart(path, asked, result, shape) ?? []) && mergedListAround(situation, path),
  )
  const hints: Hint[] = []
  for (const group of grouped(lost, ({ path }) => pathText(mergedListAround(situation, path)!))) {
    const [{ path, asked: value, got }] = group as [(typeof group)[number]]
    const list = mergedListAround(situation, path)!
    const key = keysOf(situation, list)[0]!
    const shared = valueAt(asked, [...path.slice(0, list.length + 1), key])
    const action = await situation.otherVerb(
      ['server-side-apply', 'replace', 'merge-patch'],
      (other) => isFaithful(other, list) && (step.verb === 'apply' || !lostFields(situation, other, list)),
    )
    const items = valueAt(result, counterpart(list, asked, result, shape) ?? list) as Json[] | undefined
    const rest = path.slice(list.length + 1)
    const landed =
      got === undefined
        ? -1
        : (items ?? []).findIndex((item) => equal(valueAt(item, [key]), shared) && equal(valueAt(item, rest), value))
    const wasThere = valueAt(existing, counterpart(path, asked, existing, shape) ?? [-1]) !== undefined
    const what =
      got !== undefined
        ? `${named(path)} is ${situation.show(path, got)}, not ${situation.show(path, value)}${landed < 0 ? '' : `, which went to ${named([...list, landed])}`}.`
        : `${named(path)}, ${situation.show(path, value)}, ${wasThere ? 'was deleted' : 'never arrived'}.`
    hints.push(
      hint(
        path,
        [
          what,
          `In a strategic merge, ${mergesBy(situation, list)} alone, so all those with ${code(key)} ${shown(shared)} count as one: a change to one lands on the first, and removing one removes all.`,
          verbWorks(action, 'stores the list as you wrote it'),
        ],
        action,
      ),
    )
  }
  return hints.length > 0 ? hints : [...emptiedLists(situation), ...overwrittenItems(situation)]
}

/** A list whose only items shared a key, so that removing one left nothing. */
function emptiedLists(situation: Situation): Hint[] {
  return situation.departures.flatMap(({ path, asked, got }) => {
    const [key] = got === undefined && Array.isArray(asked) ? keysOf(situation, path) : []
    const old =
      key &&
      valueAt(situation.existing, counterpart(path, situation.asked, situation.existing, situation.shape) ?? [-1])
    if (!key || repeatIn(old, (item) => valueAt(item, [key])) === undefined) return []
    return [
      hint(path, [
        `All of ${named(path)} was deleted. In a strategic merge, ${mergesBy(situation, path)}, so removing one of two that share it removes both. Apply once more to get yours back.`,
      ]),
    ]
  })
}

/** An item that the merge took for another, since it tells them apart by fewer keys than the API does. */
function overwrittenItems(situation: Situation): Hint[] {
  const { existing, result, shape, write } = situation
  for (const { path, from, before, after } of situation.changes) {
    const list = shapeAt(shape, path.slice(0, -2))
    const [key] = keysOf(situation, path.slice(0, -2))
    if (
      list?.form !== 'list' ||
      !key ||
      path.at(-1) === key ||
      !list.keys.includes(path.at(-1) as string) ||
      before === undefined ||
      after === undefined
    )
      continue
    if (!equal(valueAt(existing, [...from.slice(0, -1), key]), valueAt(result, [...path.slice(0, -1), key]))) continue
    // An apply that no longer lists the old item means to change it.
    if (write.threeWay && !equal(situation.written(from, existing), before)) continue
    return [
      hint(situation.place(path), [
        `This didn't add an item: it changed ${named(path)} of the existing one from ${shown(before)} to ${shown(after)}.`,
        `In a strategic merge, ${mergesBy(situation, path.slice(0, -2))} alone. To have both, send the whole list with an item \`$patch: replace\`.`,
      ]),
    ]
  }
  return []
}
