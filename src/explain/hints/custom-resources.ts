// What a CRD didn't do for an accepted write, though its author may expect it to.
import { isObject, type JsonObject } from '../../field/json.ts'
import { valueAt } from '../../field/path.ts'
import { isBookkeeping } from '../asked.ts'
import { code, named, shown } from '../words.ts'
import { hint } from './advice.ts'
import { schemaAt, validationsAt } from './definition.ts'
import type { Hint } from './hint.ts'
import type { Scene } from './scene.ts'

/** A rule with `oldSelf` runs only where both the old and the new object have the field. */
export function skippedRuleHints(scene: Scene): Hint[] {
  if (!scene.resource!.custom) return []
  return scene.changes
    .filter(
      ({ path, before, after }) =>
        (before === undefined || after === undefined) && typeof path.at(-1) === 'string' && !isBookkeeping(path),
    )
    .flatMap(({ path, after }) => {
      const found = validationsAt(scene, path).find(
        ({ rule, optionalOldSelf }) => rule.includes('oldSelf') && !optionalOldSelf,
      )
      if (!found) return []
      const guard = `has(self.${path.at(-1)}) == has(oldSelf.${path.at(-1)})`
      return [
        hint(scene.place(path), [
          `The rule ${code(found.rule)} on ${named(path)} didn't run: it needs an old and a new value, and this write ${after === undefined ? 'removes' : 'adds'} the field.`,
          `So two writes can change it. To close that gap, add ${code(guard)} to the object around it.`,
        ]),
      ]
    })
}

/** A default inside an object that is itself absent. */
export function unreachedDefaultHints(scene: Scene): Hint[] {
  if (!scene.resource!.custom) return []
  const propertiesOf = (schema: JsonObject | undefined): [string, JsonObject][] =>
    Object.entries(schema?.properties ?? {}) as [string, JsonObject][]
  const found = [[], ['spec']].flatMap((path) =>
    propertiesOf(isObject(valueAt(scene.result, path)) ? schemaAt(scene, path) : undefined).flatMap(([key, schema]) => {
      const inner = propertiesOf(schema)
      // An object that needs or offers more than its defaults is an option that the writer didn't take.
      const isAllDefaults = inner.length > 0 && inner.every(([, one]) => one.default !== undefined)
      return key !== 'status' && isAllDefaults && valueAt(scene.result, [...path, key]) === undefined
        ? [{ path: [...path, key], inner: inner[0]! }]
        : []
    }),
  )
  return found
    .slice(0, 1)
    .map(({ path, inner: [name, schema] }) =>
      hint(path, [
        `${named([...path, name])} didn't get its default, ${shown(schema.default)}: defaults are filled in only inside objects that are there.`,
        `Write ${code(`${path.at(-1)}: {}`)}, or give it \`default: {}\` in the CRD.`,
      ]),
    )
}

export function statusGenerationHints(scene: Scene): Hint[] {
  const { resource } = scene
  const changed = resource!.custom && !resource!.subresources.includes('status') ? scene.changes : []
  if (changed.length === 0 || changed.some(({ path }) => path[0] !== 'status')) return []
  return [
    hint(
      ['status'],
      [
        'Only the status changed, yet the generation went up: without `subresources.status` in the CRD it is a field like any other. A controller that watches the generation wakes itself.',
      ],
    ),
  ]
}
