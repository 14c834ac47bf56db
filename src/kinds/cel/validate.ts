// Walks an object beside its schema and its old self, and runs the rules that it meets.
import type { Field } from '../../field/field.ts'
import { equal, isObject, own, sortedKeys, type Json } from '../../field/json.ts'
import type { Release } from '../../releases/release.ts'
import { Meter } from './language/meter.ts'
import { runRules, type Site, type Validation } from './run-rules.ts'
import { hasRules, isEmbedded, itemsOf, keyOfItem, valuesOf, type Schema } from './schema.ts'

export type RuleValidator = (value: Json, field: Field, validation: Validation) => void

const schemaOfKey = (schema: Schema, key: string): Schema | undefined => own(schema.properties, key) ?? valuesOf(schema)

/** Only the items of a keyed list have an old self. */
function oldItemFinder(schema: Schema, old: Json | undefined): (item: Json) => Json | undefined {
  if (schema['x-kubernetes-list-type'] !== 'map' || !Array.isArray(old)) return () => undefined
  const items = new Map(old.toReversed().map((item) => [keyOfItem(schema, item), item]))
  return (item) => items.get(keyOfItem(schema, item))
}

/** Equal, but for the order of keyed lists. */
function isSame(value: Json | undefined, old: Json | undefined, schema: Schema = {}): boolean {
  if (isObject(value) && isObject(old)) {
    const keys = sortedKeys(value)
    return (
      keys.length === sortedKeys(old).length &&
      keys.every((key) => isSame(value[key], own(old, key), schemaOfKey(schema, key)))
    )
  }
  if (!Array.isArray(value) || !Array.isArray(old) || schema['x-kubernetes-list-type'] !== 'map')
    return equal(value, old)
  const oldItem = oldItemFinder(schema, old)
  return value.length === old.length && value.every((item) => isSame(item, oldItem(item), itemsOf(schema)))
}

/** A value with no old self is as unchanged as the nearest one above it that has one. */
function siteAt(schema: Schema, field: Field, value: Json, old: Json | undefined, above?: Site): Site {
  let unchanged: boolean | undefined
  const isUnchanged = (): boolean =>
    (unchanged ??= old === undefined ? (above?.isUnchanged() ?? false) : isSame(value, old, schema))
  return { schema, field, value, old: old ?? undefined, isResource: isEmbedded(schema), isUnchanged }
}

function* sitesBelow(site: Site): Generator<Site> {
  const { schema, field, value, old } = site
  const items = itemsOf(schema)
  if (Array.isArray(value) && items && hasRules(items)) {
    const oldItem = oldItemFinder(schema, old)
    for (const [index, item] of value.entries()) yield siteAt(items, field.at(index), item, oldItem(item), site)
  }
  if (!isObject(value)) return
  for (const key of sortedKeys(value)) {
    const child = schemaOfKey(schema, key)
    if (!child || !hasRules(child)) continue
    const at = child === valuesOf(schema) ? field.key(key) : field.at(key)
    yield siteAt(child, at, value[key]!, isObject(old) ? own(old, key) : undefined, site)
  }
}

/** False once the budget is spent. */
function visit(site: Site, meter: Meter, validation: Validation): boolean {
  if (site.value === null) return true
  if (!runRules(site, meter, validation)) return false
  for (const below of sitesBelow(site)) if (!visit(below, meter, validation)) return false
  return true
}

/** Cheap: a rule is compiled when a value first reaches it. `isResource` is false for the schema of a default. */
export function compileRules(schema: Schema, release: Release, isResource = true): RuleValidator | undefined {
  if (!hasRules(schema)) return undefined
  return (value, field, validation) => {
    visit({ ...siteAt(schema, field, value, validation.old), isResource }, new Meter(release.since(24)), validation)
  }
}
