// A default must be a value that its own schema would accept as it is.
import { aggregate, errorText } from '../../errors/field-error.ts'
import { Field } from '../../errors/field.ts'
import { clone, type Json, type JsonObject } from '../../values/json.ts'
import type { Shape } from '../../schema/shape.ts'
import type { Evaluators } from '../custom-resource/evaluators.ts'
import type { RuleValidator } from '../custom-resource/cel/index.ts'
import { checkEmbedded, coerceEmbedded } from '../custom-resource/embedded.ts'
import { checkKeywords } from '../custom-resource/keywords.ts'
import { untyped } from '../custom-resource/printing.ts'
import { pruneUnknown } from '../custom-resource/prune.ts'
import { EMBEDDED, RESOURCE_FIELDS, type Schema } from '../custom-resource/schema.ts'
import type { Context } from '../kind.ts'
import { hasDefault } from './demands.ts'
import { describesPart, notableIn, notableSchemasIn } from './notable.ts'
import { fieldOf } from './subschemas.ts'

/** Puts a value in its place in a resource that has nothing else. */
type Enclose = (value: Json) => Json

const ANY_RESOURCE: Schema = { [EMBEDDED]: true }

/** As on the server, this leaves the metadata of a resource in a default tidied. */
function checkResources(value: Json, schema: Schema, field: Field, metadataShape: Shape): void {
  const coercion = field.aside()
  coerceEmbedded(value, schema, coercion, metadataShape)
  if (coercion.errors[0]) field.errors.push(coercion.errors[0])
  else checkEmbedded(value, schema, field, metadataShape)
}

function checkAsMetadata(value: Json, enclose: Enclose, field: Field, metadataShape: Shape): void {
  const root = Field.root(field.release)
  checkResources(
    { apiVersion: 'v1', kind: 'Kind', ...(enclose(clone(value)) as JsonObject) },
    ANY_RESOURCE,
    root,
    metadataShape,
  )
  if (root.errors.length === 0) return
  const problems = aggregate(root.errors.map((error) => errorText(error, field.release)))
  field.invalid(untyped(value), `must result in valid metadata: ${problems}`)
}

/** A default is tried as an update of itself, and if that passes as a new value. */
function checkByRules(value: Json, rules: RuleValidator | undefined, field: Field, context: Context): void {
  for (const old of [value, undefined])
    if (field.errors.length === 0) rules?.(value, field, { old, warn() {}, caveat: (text) => context.caveat(text) })
}

export function checkDefaults(root: Schema, rootField: Field, context: Context, evaluators: Evaluators): void {
  const { metadataShape } = context

  function checkDefault(value: Json, schema: Schema, at: Field, enclose: Enclose | undefined): void {
    const field = at.aside()
    const isResource = schema === root || Boolean(schema[EMBEDDED])
    if (!enclose && pruneUnknown(clone(value), schema, isResource).length > 0)
      at.invalid(untyped(value), 'must not have unknown fields')
    if (enclose) checkAsMetadata(value, enclose, field, metadataShape)
    else checkResources(value, { ...schema, [EMBEDDED]: isResource }, field, metadataShape)
    if (field.errors.length === 0) checkKeywords(value, schema, field, { isDefault: true, evaluators })
    if (field.release.since(24))
      checkByRules(value, evaluators.rules?.compileRules(schema, field.release, isResource), field, context)
    at.errors.push(...field.errors)
  }

  /** `outer` is there under the apiVersion, kind or metadata of a resource. A default for a map's values isn't checked. */
  function visit(schema: Schema, field: Field, outer: Enclose | undefined): void {
    const isResource = schema === root || schema[EMBEDDED]
    const enclose = isResource ? undefined : outer
    if (schema.default !== undefined) checkDefault(schema.default, schema, field.at('default'), enclose)
    for (const part of notableIn(root).get(schema)?.filter(describesPart) ?? []) {
      const { schema: inner, keyword, step: name = '' } = part
      if (keyword === 'additionalProperties') continue
      const wrap: Enclose = (value) => (keyword === 'items' ? [value] : { [name]: value })
      const startsHere = isResource && RESOURCE_FIELDS.includes(`${name}`)
      visit(inner, fieldOf(part, field), startsHere ? wrap : enclose && ((value) => enclose(wrap(value))))
    }
  }
  if (notableSchemasIn(root).some(hasDefault)) visit(root, rootField, undefined)
}
