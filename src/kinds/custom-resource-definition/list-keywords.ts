// The extensions that say how lists and maps merge.
import type { Field } from '../../errors/field.ts'
import { own } from '../../values/json.ts'
import { isRepeat } from '../../values/lists.ts'
import { itemSchema, LIST_KEYS, LIST_TYPE, MAP_TYPE, type Schema } from '../custom-resource/schema.ts'

function checkApplies(schema: Schema, keyword: typeof LIST_TYPE | typeof MAP_TYPE, field: Field): void {
  if (schema[keyword] === undefined) return
  const type = keyword === LIST_TYPE ? 'array' : 'object'
  const values = keyword === LIST_TYPE ? ['atomic', 'set', 'map'] : ['atomic', 'granular']
  const demand = `must be ${type} if ${keyword} is specified`
  if (!schema.type) field.at('type').required(demand)
  else if (schema.type !== type) field.at('type').invalid(schema.type, demand)
  field.at(keyword).oneOf(schema[keyword], values)
}

function checkMapList(schema: Schema, field: Field): void {
  const keys = schema[LIST_KEYS] ?? []
  const items = itemSchema(schema)
  if (keys.length === 0) field.at(LIST_KEYS).required(`must not be empty if ${LIST_TYPE} is map`)
  if (!schema.items) return field.at('items').required(`must have a schema if ${LIST_TYPE} is map`)
  if (!items) return field.at('items').invalid(schema.items, `must only have a single schema if ${LIST_TYPE} is map`)
  const ofParent = `if parent array's ${LIST_TYPE} is map`
  if (items.type !== 'object') return field.at('items', 'type').invalid(items.type ?? '', `must be object ${ofParent}`)
  const seen = new Set<string>()
  keys.forEach((key) => {
    const property = own(items.properties, key)
    if (!property) field.at(LIST_KEYS).invalid(keys, 'entries must all be names of item properties')
    else if (property.type === 'array' || property.type === 'object')
      field.at('items', 'properties').key(key).at('type').invalid('object', `must be a scalar type ${ofParent}`)
    if (isRepeat(seen, key)) field.at(LIST_KEYS).invalid(keys, 'must not contain duplicate entries')
  })
}

export function checkMergeKeywords(schema: Schema, field: Field): void {
  checkApplies(schema, MAP_TYPE, field)
  checkApplies(schema, LIST_TYPE, field)
  const listType = schema[LIST_TYPE]
  const demand = `must be map if ${LIST_KEYS} is non-empty`
  if (listType === 'map') checkMapList(schema, field)
  else if (schema[LIST_KEYS]?.length && listType === undefined) field.at(LIST_TYPE).required(demand)
  else if (schema[LIST_KEYS]?.length) field.at(LIST_TYPE).invalid(listType, demand)
}

export function checkSetItems(schema: Schema, field: Field): void {
  const items = schema.type === 'array' && schema[LIST_TYPE] === 'set' ? itemSchema(schema) : undefined
  const demand = `must be atomic as item of a list with ${LIST_TYPE}=set`
  if (items?.type === 'array' && (items[LIST_TYPE] ?? 'atomic') !== 'atomic')
    field.at('items', LIST_TYPE).invalid(items[LIST_TYPE], demand)
  // The server shows the list type here too.
  if (items?.type === 'object' && items[MAP_TYPE] !== 'atomic')
    field.at('items', MAP_TYPE).invalid(items[LIST_TYPE], demand)
}

/** Every item must have an identity. */
export function checkItemIdentity(schema: Schema, field: Field): void {
  const listType = schema[LIST_TYPE]
  const items = itemSchema(schema)
  if (!items || (listType !== 'set' && listType !== 'map')) return
  if (items.nullable) field.at('items', 'nullable').forbidden(`cannot be nullable when ${LIST_TYPE} is ${listType}`)
  for (const key of listType === 'map' ? (schema[LIST_KEYS] ?? []) : []) {
    const property = own(items.properties, key)
    const at = field.at('items', 'properties').key(key)
    const because = `this property is in ${LIST_KEYS}, so it`
    if (property && property.default === undefined && !items.required?.includes(key))
      at.at('default').required(`${because} must have a default or be a required property`)
    if (property?.nullable) at.at('nullable').forbidden(`${because} cannot be nullable`)
  }
}
