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
import type { Scene } from './scene.ts'

export const isStrategic = ({ step, resource, existing }: Scene): boolean =>
  existing !== null && !resource?.custom && (step.verb === 'strategic-patch' || step.verb === 'apply')

/** The fields by which this write finds a list's items. None where it takes the list whole. */
export function keysOf(scene: Scene, list: Path): string[] {
  const shape = shapeAt(scene.shape, list)
  if (scene.step.verb === 'server-side-apply')
    return shape?.form === 'list' && shape.listType === 'map' ? shape.keys : []
  const mergeKey = isStrategic(scene) ? scene.field(list)?.mergeKey : undefined
  return mergeKey ? [mergeKey] : []
}

/** The innermost list around a path that this write merges by key. */
export function mergedListAround(scene: Scene, path: Path): Path | undefined {
  const at = path.findLastIndex(
    (step, index) => typeof step === 'number' && keysOf(scene, path.slice(0, index)).length > 0,
  )
  return at < 0 ? undefined : path.slice(0, at)
}

export const mergesBy = (scene: Scene, list: Path): string =>
  `items of ${code(list.at(-1)!)} merge by ${listed(keysOf(scene, list).map(code))}`

function repeatIn(items: Json | undefined, identity: (item: Json) => Json | undefined): number | undefined {
  if (!Array.isArray(items)) return undefined
  return grouped([...items.keys()], (at) => jsonText(identity(items[at]!))).find((group) => group.length > 1)?.[1]
}

function* keyedLists(scene: Scene, object: Json | undefined): Generator<[Path, Json[], string[]]> {
  for (const [path, value] of parts(object))
    if (Array.isArray(value) && keysOf(scene, path).length > 0) yield [path, value, keysOf(scene, path)]
}

const isFaithful = (write: Write, list: Path): boolean =>
  departuresOf(write).every(({ path }) => !startsWith(path, list) || lastRuleAt(write, path) !== undefined)

async function sharedKey(scene: Scene): Promise<Hint | undefined> {
  const { asked, existing, write, shape } = scene
  const sides = [
    [asked, 'the manifest'],
    [existing, 'the existing object'],
    [write.threeWay?.lastApplied, 'the manifest that was last applied'],
  ] as const
  for (const [object, where] of sides)
    for (const [list, items, [key]] of keyedLists(scene, object)) {
      const keyless = items.findIndex((item) => isObject(item) && item[key!] === undefined && !item.$patch)
      const repeat = repeatIn(items, (item) => valueAt(item, [key!]))
      if (keyless < 0 && repeat === undefined) continue
      const action = await scene.otherVerb(
        ['replace', 'merge-patch'],
        (other) => scene.step.verb === 'apply' || !lostFields(scene, other, list),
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
        [`In a strategic merge, ${mergesBy(scene, list)}.`, fault, mend, verbWorks(action)],
        action,
      )
    }
  return undefined
}

/** Whether taking a patch's list whole would cost the existing items fields that the patch never named. */
function lostFields({ existing, shape }: Scene, other: Write, list: Path): boolean {
  return differences(existing, other.current, shape).some(
    ({ from, after }) => after === undefined && startsWith(from, list.slice(0, list.findIndex(Number.isInteger) >>> 0)),
  )
}

/** For a strategic merge that kubectl or the server couldn't carry out. */
export async function brokenMergeHints(scene: Scene): Promise<Hint[]> {
  const { refusal, problem } = scene.write
  if (!isStrategic(scene) || !/merge key|setElementOrder/.test(refusal?.message ?? problem?.message ?? '')) return []
  const found = await sharedKey(scene)
  return found ? [found] : []
}

/** For a server-side apply whose list repeats or lacks its keys. */
export async function applyKeyHints(scene: Scene): Promise<Hint[]> {
  const { asked, existing, write } = scene
  const message = write.refusal?.message ?? ''
  if (!/duplicate entries for key|omits key field|omits all key fields/.test(message)) return []
  const object = /typed patch object/.test(message) ? asked : existing
  for (const [path, items] of parts(object)) {
    const list = shapeAt(scene.shape, path)
    if (!Array.isArray(items) || list?.form !== 'list' || list.listType === 'atomic') continue
    const identity = (item: Json): Json => (isObject(item) && list.listType === 'map' ? keyValues(item, list) : item)
    const keyless = items.findIndex(
      (item) => isObject(item) && Object.values(identity(item) as object).includes(undefined),
    )
    const repeat = repeatIn(items, identity)
    if (keyless < 0 && repeat === undefined) continue
    const action = await scene.otherVerb(existing ? ['replace'] : ['create'])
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
export async function lostInMergeHints(scene: Scene): Promise<Hint[]> {
  const { asked, result, existing, write, shape, step } = scene
  if (!isStrategic(scene) || !asked) return []
  const lost = scene.departures.filter(
    ({ path }) => !lastRuleAt(write, counterpart(path, asked, result, shape) ?? []) && mergedListAround(scene, path),
  )
  const hints: Hint[] = []
  for (const group of grouped(lost, ({ path }) => pathText(mergedListAround(scene, path)!))) {
    const [{ path, asked: value, got }] = group as [(typeof group)[number]]
    const list = mergedListAround(scene, path)!
    const key = keysOf(scene, list)[0]!
    const shared = valueAt(asked, [...path.slice(0, list.length + 1), key])
    const action = await scene.otherVerb(
      ['server-side-apply', 'replace', 'merge-patch'],
      (other) => isFaithful(other, list) && (step.verb === 'apply' || !lostFields(scene, other, list)),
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
        ? `${named(path)} is ${scene.show(path, got)}, not ${scene.show(path, value)}${landed < 0 ? '' : `, which went to ${named([...list, landed])}`}.`
        : `${named(path)}, ${scene.show(path, value)}, ${wasThere ? 'was deleted' : 'never arrived'}.`
    hints.push(
      hint(
        path,
        [
          what,
          `In a strategic merge, ${mergesBy(scene, list)} alone, so all those with ${code(key)} ${shown(shared)} count as one: a change to one lands on the first, and removing one removes all.`,
          verbWorks(action, 'stores the list as you wrote it'),
        ],
        action,
      ),
    )
  }
  return hints.length > 0 ? hints : [...emptiedLists(scene), ...overwrittenItems(scene)]
}

/** A list whose only items shared a key, so that removing one left nothing. */
function emptiedLists(scene: Scene): Hint[] {
  return scene.departures.flatMap(({ path, asked, got }) => {
    const [key] = got === undefined && Array.isArray(asked) ? keysOf(scene, path) : []
    const old = key && valueAt(scene.existing, counterpart(path, scene.asked, scene.existing, scene.shape) ?? [-1])
    if (!key || repeatIn(old, (item) => valueAt(item, [key])) === undefined) return []
    return [
      hint(path, [
        `All of ${named(path)} was deleted. In a strategic merge, ${mergesBy(scene, path)}, so removing one of two that share it removes both. Apply once more to get yours back.`,
      ]),
    ]
  })
}

/** An item that the merge took for another, since it tells them apart by fewer keys than the API does. */
function overwrittenItems(scene: Scene): Hint[] {
  const { existing, result, shape, write } = scene
  for (const { path, from, before, after } of scene.changes) {
    const list = shapeAt(shape, path.slice(0, -2))
    const [key] = keysOf(scene, path.slice(0, -2))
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
    if (write.threeWay && !equal(scene.written(from, existing), before)) continue
    return [
      hint(scene.place(path), [
        `This didn't add an item: it changed ${named(path)} of the existing one from ${shown(before)} to ${shown(after)}.`,
        `In a strategic merge, ${mergesBy(scene, path.slice(0, -2))} alone. To have both, send the whole list with an item \`$patch: replace\`.`,
      ]),
    ]
  }
  return []
}
