// What a write changed in an object, field by field and without bookkeeping.
import type { Write } from '../../engine/write.ts'
import { jsonText } from '../../values/go-text.ts'
import { isObject, type Json, type JsonObject } from '../../values/json.ts'
import { valueAt, type Path } from '../../values/path.ts'
import { content } from '../asked.ts'
import { compareObjects, type Difference } from '../differences.ts'
import { HIDDEN, holdsValues, isSecret } from './secrets.ts'
import type { FieldChange } from './types.ts'

function nameOf(item: Json | undefined): string | undefined {
  const name = valueAt(item, ['name'])
  return typeof name === 'string' && name !== '' ? name : undefined
}

/** `spec.template.spec.containers[app].image`, `metadata.labels[helm.sh/chart]` */
export function fieldText(root: Json | undefined, path: Path): string {
  let value = root
  const steps = path.map((step) => {
    value = valueAt(value, [step])
    if (typeof step === 'number') return `[${nameOf(value) ?? step}]`
    return /^[\w-]+$/.test(step) ? `.${step}` : `[${step}]`
  })
  return steps.join('').replace(/^\./, '')
}

/** The object as its author would see it: without the server's records, and without a status. */
export function comparable(object: JsonObject): JsonObject {
  const { status: _status, ...rest } = content(object)
  return rest
}

function hidden(value: Json | undefined): Json | undefined {
  if (value === undefined) return undefined
  return isObject(value) ? Object.fromEntries(Object.keys(value).map((key) => [key, HIDDEN])) : HIDDEN
}

/** One difference between two states of a write's object. */
export function fieldChangeOf(
  write: Write,
  { path, from, before, after }: Difference,
  objects: { before: JsonObject; after: JsonObject },
): FieldChange {
  const field = after === undefined ? fieldText(objects.before, from) : fieldText(objects.after, path)
  if (!isSecret(write) || !holdsValues(path)) return { field, path, before, after }
  return { field, path, before: hidden(before), after: hidden(after), hidden: true }
}

const itemNames = (list: Json | undefined): Json =>
  Array.isArray(list) ? list.map((item) => nameOf(item) ?? (isObject(item) ? jsonText(item) : item)) : []

/** Nothing for a write that created or removed its object, or was refused. */
export function fieldChangesOf(write: Write): FieldChange[] {
  const { accepted, existing, current, address } = write
  if (!accepted || !existing || !current) return []
  const objects = { before: comparable(existing), after: comparable(current) }
  const { differences, reordered } = compareObjects(objects.before, objects.after, address?.resource.shape)
  return [
    ...differences.map((difference) => fieldChangeOf(write, difference, objects)),
    ...reordered.map(({ path, before, after }): FieldChange => ({
      field: fieldText(objects.after, path),
      path,
      before: itemNames(before),
      after: itemNames(after),
      reordered: true,
    })),
  ]
}
