// The variables and the common functions of a policy's expressions, with a sentence each.
import type { Shape } from '../../../schema/shape.ts'
import type { FieldInfo } from '../field-info.ts'

export const VARIABLE_DESCRIPTIONS: Record<string, string> = {
  object: 'The object after defaults, patches and the built-in admission plugins. Null in a delete.',
  oldObject: 'The stored object. Null in a create.',
  request: 'Who asks for what: the operation, the resource, the user and the options.',
  namespaceObject: "The object's namespace. Null for a cluster-scoped object, and in `matchConditions`.",
  params: "The object that the binding's `paramRef` finds. Null if the binding has none.",
  variables: "The policy's own variables. Each is computed when it is first read.",
  authorizer: 'Asks what the user may do. Here everybody may do everything.',
  Object: 'Builds a part of the object. A nested one is named for its path: `Object.spec{…}`.',
  JSONPatch: 'One operation of a JSON patch, with `op`, `path`, and `value` or `from`.',
}

const functions = (descriptions: Record<string, string>): FieldInfo[] =>
  Object.entries(descriptions).map(([signature, fact]) => ({
    name: signature.replace(/\(.*/, ''),
    type: signature.replace(/^\w+/, ''),
    form: 'any',
    required: false,
    facts: [fact],
  }))

export const FUNCTIONS = functions({
  'has(a.b)': 'Whether `a` has the field `b`. It guards only that last field: `a` must exist.',
  'size(value)': 'The number of items, keys or characters.',
  'quantity(text)': 'Reads an amount such as `500m` or `1Gi`, for `isLessThan`, `isGreaterThan` and `compareTo`.',
  'string(value)': 'Converts to a string.',
  'int(value)': 'Converts to an integer.',
  'duration(text)': 'Reads a duration such as `1h30m`.',
  'timestamp(text)': 'Reads a time in RFC 3339.',
})

const MACROS = functions({
  'all(x, condition)': 'Whether the condition holds for every item, or every key of a map. True where there is none.',
  'exists(x, condition)': 'Whether the condition holds for some item, or some key of a map.',
  'exists_one(x, condition)': 'Whether the condition holds for exactly one item, or one key of a map.',
  'filter(x, condition)': 'The list of the items, or keys, for which the condition holds.',
  'map(x, value)': 'The list of one value for each item, or each key.',
  'size()': 'The number of items or keys.',
})

const STRING_METHODS = functions({
  'startsWith(text)': 'Whether it begins with the text.',
  'endsWith(text)': 'Whether it ends with the text.',
  'contains(text)': 'Whether the text stands in it.',
  'matches(pattern)': 'Whether a part of it matches the RE2 pattern. Use `^` and `$` for the whole.',
  'split(separator)': 'The list of its parts.',
  'replace(old, new)': 'A copy with each `old` replaced.',
  'lowerAscii()': 'A copy in lower case.',
  'size()': 'The number of characters.',
})

export const OR_VALUE = functions({ 'orValue(fallback)': 'The value that `.?` found, or else the fallback.' })

export function methodsOf(shape: Shape): FieldInfo[] {
  if (shape.form === 'list' || (shape.form === 'object' && shape.values && shape.fields.size === 0)) return MACROS
  return shape.form === 'scalar' && shape.type === 'string' ? STRING_METHODS : []
}
