// The checks of what a version declares beside its schema.
import type { Field } from '../../errors/field.ts'
import { byteLength } from '../../values/json.ts'
import type {
  CustomResourceColumnDefinition,
  CustomResourceSubresourceScale,
  SelectableField,
} from '../../schema/generated/types/apiextensions-v1.ts'
import { schemaOfKey, type Schema } from '../custom-resource/schema.ts'
import type { DeclaredVersion } from './layouts.ts'

const COLUMN_TYPES = ['boolean', 'date', 'integer', 'number', 'string']
const COLUMN_FORMATS = ['byte', 'date', 'date-time', 'double', 'float', 'int32', 'int64', 'password']
const LONGEST_WARNING = 256
const MOST_SELECTABLE = 8

/** `under` are the top-level fields that it may lead into. */
function checkJsonPath(path: string, field: Field, under: string[] = []): void {
  if (!path) field.required()
  else if (!path.startsWith('.')) field.invalid(path, 'must be a simple json path starting with .')
  else if (under.length > 0 && !under.some((top) => path.startsWith(`${top}.`)))
    field.invalid(path, `should be a json path under ${under.length > 1 ? 'either ' : ''}${under.join(' or ')}`)
}

export function checkScale(scale: CustomResourceSubresourceScale, field: Field): void {
  checkJsonPath(scale.specReplicasPath, field.at('specReplicasPath'), ['.spec'])
  checkJsonPath(scale.statusReplicasPath, field.at('statusReplicasPath'), ['.status'])
  if (scale.labelSelectorPath)
    checkJsonPath(scale.labelSelectorPath, field.at('labelSelectorPath'), ['.spec', '.status'])
}

export function checkColumn({ name, type, format, jsonPath }: CustomResourceColumnDefinition, field: Field): void {
  if (!name) field.at('name').required()
  if (!type) field.at('type').required(`must be one of ${COLUMN_TYPES.join()}`)
  else if (!COLUMN_TYPES.includes(type)) field.at('type').invalid(type, `must be one of ${COLUMN_TYPES.join()}`)
  if (format && !COLUMN_FORMATS.includes(format))
    field.at('format').invalid(format, `must be one of ${COLUMN_FORMATS.join()}`)
  checkJsonPath(jsonPath, field.at('JSONPath'))
}

export function checkDeprecation({ deprecated, deprecationWarning: text }: DeclaredVersion, field: Field): void {
  if (text === undefined) return
  if (!deprecated) return field.invalid(text, 'can only be set for deprecated versions')
  if (byteLength(text) > LONGEST_WARNING) field.invalid(text, `must be <= ${LONGEST_WARNING} characters long`)
  if (text === '') field.invalid(text, 'must not be an empty string')
  const at = text.search(/[^\p{L}\p{M}\p{N}\p{P}\p{S} ]/u)
  if (at >= 0)
    field.invalid(
      text,
      `must only contain printable UTF-8 characters; non-printable character found at index ${byteLength(text.slice(0, at))}`,
    )
}

/** The schema of the field that the path names, or why there is none. */
function resolve(jsonPath: string, root: Schema): Schema | string {
  const tokens = jsonPath.match(/[.[\]]|[^.[\]]+/g) ?? []
  let schema: Schema | undefined = root
  for (let at = 0; at < tokens.length; at += 2) {
    const separator = tokens[at]
    const name = tokens[at + 1]
    if (separator === '[') return 'array notation is not allowed'
    if (separator !== '.') return `expected [ or . but got: ${separator}`
    if (name === undefined) return 'unexpected end of JSON path'
    schema = schemaOfKey(schema, name)
    if (!schema) return 'does not refer to a valid field'
  }
  return schema
}

export function checkSelectableFields(selectable: SelectableField[], schema: Schema, field: Field): void {
  const seen = new Set<string>()
  selectable.forEach(({ jsonPath }, index) => {
    const at = field.at(index, 'jsonPath')
    if (!jsonPath) return at.required()
    const found = resolve(jsonPath, schema)
    if (typeof found === 'string') return at.invalid(jsonPath, `is an invalid path: ${found}`)
    if (jsonPath.split('.')[1] === 'metadata') at.invalid(jsonPath, 'must not point to fields in metadata')
    if (!['string', 'boolean', 'integer'].includes(found.type ?? ''))
      at.invalid(
        jsonPath,
        'must point to a field of type string, boolean or integer. Enum string fields and strings with formats are allowed.',
      )
    if (seen.has(jsonPath)) at.duplicate(jsonPath)
    seen.add(jsonPath)
  })
  if (seen.size > MOST_SELECTABLE) field.tooMany(seen.size, MOST_SELECTABLE)
}
