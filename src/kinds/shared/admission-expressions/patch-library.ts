// What only a mutation may use: `Object{…}`, `JSONPatch{…}` and `jsonpatch.escapeKey`.
import {
  define,
  DYN,
  objectType,
  STRING,
  Struct,
  typeNamed,
  Unmodelled,
  type Overload,
  type Type,
  type Value,
} from '../../../cel/index.ts'

const PATCH_FIELDS = new Map([
  ['op', STRING],
  ['path', STRING],
  ['from', STRING],
  ['value', DYN],
])

/** To the server any other field exists too, with a nameless type that no value has. */
const JSON_PATCH = objectType('JSONPatch', { get: (name) => PATCH_FIELDS.get(name) ?? typeNamed('') })

/** Any name below `Object` is a type with any fields: a mistake shows only once a request comes. */
export function patchStructType(name: string): Type | undefined {
  if (name === 'JSONPatch') return JSON_PATCH
  return name === 'Object' || name.startsWith('Object.') ? objectType(name, { get: () => DYN }) : undefined
}

const isTextField = (field: Value): boolean => typeof field === 'string' && PATCH_FIELDS.get(field) === STRING

/** An empty `op`, `path` or `from` is the same as none. */
class PatchOperation extends Struct {
  override set(field: Value, value: Value): this {
    return value === '' && isTextField(field) ? this : super.set(field, value)
  }

  override unsetValue(field: Value): Value {
    if (isTextField(field)) return ''
    throw new Unmodelled('it reads a value that its JSONPatch lacks')
  }
}

/** `Object{…}`. A read of a field that it lacks gives null or fails, by whether the server knew its type. */
class Initialiser extends Struct {
  override unsetValue(): Value {
    throw new Unmodelled('it reads a field that its own Object{…} lacks')
  }
}

export const newPatchStruct = (name: string): Struct =>
  name === 'JSONPatch' ? new PatchOperation(name) : new Initialiser(name)

export const ESCAPE_KEY: Overload = define(
  'jsonpatch.escapeKey(string): string',
  (key: string) => key.replaceAll('~', '~0').replaceAll('/', '~1'),
  { cost: (length) => Math.ceil(length * 0.1) },
)
