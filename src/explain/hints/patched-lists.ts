// A patch that added an item where it seems meant to change one.
import { equal, type Json } from '../../field/json.ts'
import { valueAt } from '../../field/path.ts'
import { code, named, shown } from '../words.ts'
import { hint } from './advice.ts'
import type { Hint } from './hint.ts'
import { keysOf, mergesBy } from './merge-keys.ts'
import type { Scene } from './scene.ts'

const programOf = (item: Json | undefined): string | undefined =>
  (valueAt(item, ['image']) as string | undefined)?.replace(/(:[^/]*|@.*)$/, '')

export function addedTwinHints(scene: Scene): Hint[] {
  if (scene.step.verb !== 'strategic-patch') return []
  return scene.changes.flatMap(({ path, from, before, after }) => {
    const list = path.slice(0, -1)
    const [key] = typeof path.at(-1) === 'number' && before === undefined ? keysOf(scene, list) : []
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
    const twin = (valueAt(scene.existing, from.slice(0, -1)) as Json[]).find(isTwin)
    const kept = twin && valueAt(twin, [key])
    if (!twin || !(valueAt(scene.result, list) as Json[]).some((item) => valueAt(item, [key]) === kept)) return []
    return [
      hint(scene.place(path), [
        `This added an item to ${named(list)} and changed none: ${mergesBy(scene, list)}, so ${shown(valueAt(after, [key]))} now stands beside ${shown(kept)}.`,
        key === 'name'
          ? `To change that one, write ${code(`name: ${kept as string}`)}.`
          : `To be rid of the old one, list its ${code(key)} with \`$patch: delete\`.`,
      ]),
    ]
  })
}
