// What the editors say about a field.
import type { FieldShape, Shape } from '../../schema/shape.ts'
import type { Json } from '../../values/json.ts'
import { code, listed, shown } from '../words.ts'

export interface FieldInfo {
  name: string
  type: string
  form: Shape['form']
  required: boolean
  /** Sentences, with names between backticks. */
  facts: string[]
  /** A custom resource's own. */
  description?: string
  /** Where a built-in field's documentation is. */
  owner?: { group: string; type: string }
}

const SCALARS: Record<string, string> = {
  bool: 'boolean',
  int32: 'integer',
  int64: 'integer',
  float64: 'number',
  bytes: 'base64',
  'micro-time': 'time',
  'int-or-string': 'integer or string',
}

export function typeText(shape: Shape): string {
  if (shape.form === 'scalar') return SCALARS[shape.type] ?? shape.type
  if (shape.form === 'list') return `list of ${typeText(shape.item)}`
  if (shape.form !== 'object') return 'any'
  if (shape.values && shape.fields.size === 0) return `map of ${typeText(shape.values)}`
  return shape.group ? shape.goType.replace(/^.*\./, '') : 'object'
}

export function mergeFacts({ shape, mergeKey, patchStrategy }: FieldShape, custom: boolean): string[] {
  if (shape.form === 'object') return shape.atomic ? ['Server-side apply takes it whole.'] : []
  if (shape.form !== 'list') return []
  const strategic = mergeKey
    ? `merges items by ${code(mergeKey)}`
    : patchStrategy?.includes('merge')
      ? 'merges it as a set'
      : 'replaces it whole'
  const applied = {
    map: `merges items by ${listed(shape.keys.map(code))}`,
    set: 'merges it as a set',
    atomic: 'replaces it whole',
  }[shape.listType]
  return [
    `Client-side apply ${strategic}${custom ? '' : ', as a strategic patch does'}.`,
    `Server-side apply ${applied}.`,
  ]
}

/** `fallback` is the default to name, where it isn't the schema's. */
export function infoOf(
  holder: Shape,
  name: string,
  field: FieldShape,
  fallback: Json | undefined = field.default,
): FieldInfo {
  const { shape, required = false, description } = field
  const hasDefault =
    fallback !== undefined && fallback !== '' && !(required && !fallback) && typeof fallback !== 'object'
  return {
    name,
    type: typeText(shape),
    form: shape.form,
    required,
    description,
    facts: [
      ...(hasDefault ? [`Default: ${shown(fallback)}.`] : []),
      ...(field.enum ? [`One of ${field.enum.map(shown).join(', ')}.`] : []),
    ],
    ...(holder.form === 'object' && holder.group && { owner: { group: holder.group, type: holder.goType } }),
  }
}
