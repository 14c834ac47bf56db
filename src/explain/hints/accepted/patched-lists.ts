// A patch whose item landed elsewhere in its list than it seems meant to.
import { equal, type Json } from '../../../values/json.ts'
import { valueAt } from '../../../values/path.ts'
import { code, named, shown } from '../../words.ts'
import { hint } from '../advice.ts'
import type { Hint } from '../hint.ts'
import { keysOf, mergesBy } from '../merge-keys.ts'
import type { Situation } from '../situation.ts'

const programOf = (item: Json | undefined): string | undefined =>
  (valueAt(item, ['image']) as string | undefined)?.replace(/(:[^/]*|@.*)$/, '')

export function addedTwinHints(situation: Situation): Hint[] {
  if (situation.step.verb !== 'strategic-patch') return []
  return situation.changes.flatMap(({ path, from, before, after }) => {
    const list = path.slice(0, -1)
    const [key] = typeof path.at(-1) === 'number' && before === undefined ? keysOf(situation, list) : []
    if (!key) return []
    // A container that has more than its name and image is most likely new on purpose.
    const isTwin = (item: Json): boolean =>
      key === 'name'
        ? programOf(item) !== undefined &&
          programOf(item) === programOf(after) &&
          !valueAt(after, ['command']) &&
          !valueAt(after, ['args'])
        : equal(valueAt(item, ['name']), valueAt(after, ['name'])) &&
          !valueAt(after, ['subPath']) &&
          /Path$|Port$/.test(key)
    const twin = (valueAt(situation.existing, from.slice(0, -1)) as Json[]).find(isTwin)
    const kept = twin && valueAt(twin, [key])
    if (!twin || !(valueAt(situation.result, list) as Json[]).some((item) => valueAt(item, [key]) === kept)) return []
    return [
      hint(situation.place(path), [
        `This added an item to ${named(list)} and changed none: ${mergesBy(situation, list)}, so ${shown(valueAt(after, [key]))} now stands beside ${shown(kept)}.`,
        key === 'name'
          ? `To change that one, write ${code(`name: ${kept as string}`)}.`
          : `To be rid of the old one, list its ${code(key)} with \`$patch: delete\`.`,
      ]),
    ]
  })
}

export function prependedHints(situation: Situation): Hint[] {
  if (situation.step.verb !== 'strategic-patch') return []
  return situation.changes
    .filter(({ path, before }) => before === undefined && path.at(-2) === 'initContainers' && path.at(-1) === 0)
    .filter(({ path }) => (situation.written(path.slice(0, -1)) as Json[]).length === 1)
    .map(({ path, after }) =>
      hint(situation.place(path), [
        `${shown(valueAt(after, ['name']))} now runs before ${shown(valueAt(situation.result, [...path.slice(0, -1), 1, 'name']))}: a strategic patch puts its new items first. For another order, list the others by \`name\` too.`,
      ]),
    )
}

/** An index that isn't that of the container which runs this image. */
export function wrongContainerHints(situation: Situation): Hint[] {
  if (situation.step.verb !== 'json-patch' || situation.resource!.custom) return []
  return situation.changes.flatMap(({ path, from }) => {
    const items = path.at(-1) === 'image' && valueAt(situation.existing, from.slice(0, -2))
    if (!Array.isArray(items)) return []
    const item = valueAt(situation.result, path.slice(0, -1))
    const meant = items.findIndex((one) => programOf(one) === programOf(item))
    if (meant < 0 || programOf(valueAt(situation.existing, from.slice(0, -1))) === programOf(item)) return []
    return [
      hint(situation.inText(path), [
        `${named(path.slice(0, -1))} is the container ${shown(valueAt(item, ['name']))}. The one that ran this image, ${shown(valueAt(items[meant], ['name']))}, is at index ${meant}. Guard the index with a \`test\` of the name.`,
      ]),
    ]
  })
}

/** A null that seems meant for the item, and removed only the last field beside its key. */
export function emptiedItemHints(situation: Situation): Hint[] {
  if (situation.step.verb !== 'strategic-patch') return []
  return situation.changes.flatMap(({ path, after }) => {
    const item = path.slice(0, -1)
    const [key] = after === undefined && typeof item.at(-1) === 'number' ? keysOf(situation, item.slice(0, -1)) : []
    if (!key || Object.keys(valueAt(situation.result, item)!).length > 1) return []
    return [
      hint(situation.place(path), [
        `The \`null\` removed only ${code(path.at(-1)!)}: ${shown(valueAt(situation.result, item))} is still in ${named(item.slice(0, -1))}. To remove the item, list its ${code(key)} with \`$patch: delete\`.`,
      ]),
    ]
  })
}
