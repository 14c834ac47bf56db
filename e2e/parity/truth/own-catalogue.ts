// The generator's catalogue with no server: from the extracted schemas, and the bases that the engine accepts.
import { run } from '../../../src/index.ts'
import { minorOf } from '../../../src/releases/versions.ts'
import { groupOf, servedIn, versionOf } from '../../../src/schema/resources.ts'
import { Schemas } from '../../../src/schema/schemas.ts'
import type { FieldShape, ScalarType, Shape } from '../../../src/schema/shape.ts'
import { catalogueOf, KINDS, type Catalogue } from '../generator/catalogue.ts'
import type { Definitions, Schema } from '../generator/schema.ts'

/** The generator knows the last four by the names of their definitions. */
const SCALARS: Record<ScalarType, Schema> = {
  string: { type: 'string' },
  bool: { type: 'boolean' },
  int32: { type: 'integer', format: 'int32' },
  int64: { type: 'integer', format: 'int64' },
  float64: { type: 'number' },
  bytes: { type: 'string', format: 'byte' },
  quantity: { $ref: 'Quantity' },
  'int-or-string': { $ref: 'IntOrString' },
  time: { $ref: 'Time' },
  'micro-time': { $ref: 'MicroTime' },
}

const propertyOf = (field: FieldShape, definitions: Definitions): Schema => ({
  ...schemaOf(field.shape, definitions),
  enum: field.enum,
  'x-kubernetes-patch-merge-key': field.mergeKey,
  'x-kubernetes-patch-strategy': field.patchStrategy,
})

/** As OpenAPI has it. Each struct that it meets is added to the definitions. */
function schemaOf(shape: Shape, definitions: Definitions): Schema {
  if (shape.form === 'scalar') return SCALARS[shape.type]
  if (shape.form === 'list')
    return {
      type: 'array',
      items: schemaOf(shape.item, definitions),
      'x-kubernetes-list-type': shape.listType,
      'x-kubernetes-list-map-keys': shape.keys.length > 0 ? shape.keys : undefined,
    }
  if (shape.form !== 'object') return { type: 'object' }
  if (shape.values) return { type: 'object', additionalProperties: schemaOf(shape.values, definitions) }
  const name = `${shape.group}.${shape.goType}`
  if (!definitions[name]) {
    const fields = [...shape.fields]
    const properties: Definitions = {}
    definitions[name] = {
      type: 'object',
      properties,
      required: fields.filter(([, one]) => one.required).map(([key]) => key),
    }
    for (const [key, field] of fields) properties[key] = propertyOf(field, definitions)
  }
  return { $ref: name }
}

export async function ownCatalogue(kubernetes: string): Promise<Catalogue> {
  const schemas = new Schemas(minorOf(kubernetes))
  const definitions: Definitions = {}
  for (const { apiVersion, kind, type } of servedIn(schemas.minor).filter((one) => KINDS.includes(one.kind))) {
    const { $ref = '' } = schemaOf(await schemas.load(type), definitions)
    const names = [{ group: groupOf(apiVersion), version: versionOf(apiVersion), kind }]
    definitions[$ref] = { ...definitions[$ref], 'x-kubernetes-group-version-kind': names }
  }
  return catalogueOf(definitions, async (manifest) => {
    const { outcomes } = await run({ kubernetes, steps: [{ verb: 'create', submitted: JSON.stringify(manifest) }] })
    return outcomes.every(({ code }) => code === 201)
  })
}
