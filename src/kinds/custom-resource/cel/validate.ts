// Walks an object beside its schema and its old self, and runs the rules that it meets.
import type { Field } from '../../../errors/field.ts'
import { isObject, own, sortedKeys, type Json } from '../../../values/json.ts'
import type { Release } from '../../../releases/release.ts'
import { isUnchanged, oldItemFinder } from '../ratchet.ts'
import { itemSchema, schemaOfKey, valueSchema, type Schema } from '../schema.ts'
import { Budget } from './budget.ts'
import { runRules, type Site, type Validation } from './run-rules.ts'
import { hasRules, isEmbedded } from './schema.ts'

export type RuleValidator = (value: Json, field: Field, validation: Validation) => void

/** A value with no old self is as unchanged as the nearest one above it that has one. */
function siteAt(schema: Schema, field: Field, value: Json, old: Json | undefined, above?: Site): Site {
  let unchanged: boolean | undefined
  const isAsBefore = (): boolean =>
    (unchanged ??= old === undefined ? (above?.isUnchanged() ?? false) : isUnchanged(value, old, schema))
  return { schema, field, value, old: old ?? undefined, isResource: isEmbedded(schema), isUnchanged: isAsBefore }
}

function* sitesBelow(site: Site): Generator<Site> {
  const { schema, field, value, old } = site
  const items = itemSchema(schema)
  if (Array.isArray(value) && items && hasRules(items)) {
    const oldItem = oldItemFinder(old, schema)
    for (const [index, item] of value.entries()) yield siteAt(items, field.at(index), item, oldItem(item), site)
  }
  if (!isObject(value)) return
  for (const key of sortedKeys(value)) {
    const child = schemaOfKey(schema, key)
    if (!child || !hasRules(child)) continue
    const at = child === valueSchema(schema) ? field.key(key) : field.at(key)
    yield siteAt(child, at, value[key] ?? null, isObject(old) ? own(old, key) : undefined, site)
  }
}

/** False once the budget is spent. */
function visit(site: Site, budget: Budget, validation: Validation): boolean {
  if (site.value === null) return true
  if (!runRules(site, budget, validation)) return false
  for (const below of sitesBelow(site)) if (!visit(below, budget, validation)) return false
  return true
}

/** Cheap: a rule is compiled when a value first reaches it. `isResource` is false for the schema of a default. */
export function compileRules(schema: Schema, release: Release, isResource = true): RuleValidator | undefined {
  if (!hasRules(schema)) return undefined
  return (value, field, validation) => {
    visit({ ...siteAt(schema, field, value, validation.old), isResource }, new Budget(release), validation)
  }
}
