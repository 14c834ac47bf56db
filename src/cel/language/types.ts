// CEL's static types.
import type { Release } from '../../releases/release.ts'

export interface Type {
  name: string
  params: Type[]
  /** Only an object has them. */
  fields?: { get(name: string): Type | undefined }
}

export const typeNamed = (name: string, ...params: Type[]): Type => ({ name, params })
export const DYN = typeNamed('dyn')
export const ERROR = typeNamed('!error!')
export const BOOL = typeNamed('bool')
export const INT = typeNamed('int')
export const STRING = typeNamed('string')
export const TIMESTAMP = typeNamed('timestamp')
export const listOf = (item: Type): Type => typeNamed('list', item)
export const mapOf = (key: Type, value: Type): Type => typeNamed('map', key, value)
export const objectType = (name: string, fields: NonNullable<Type['fields']>): Type => ({ name, params: [], fields })
export const optionalOf = (type: Type): Type => typeNamed('optional_type', type)

/** The item of a list, the content of an optional, or with an index of 1 the value of a map. */
export const paramOf = ({ params }: Type, index = 0): Type => params[index] ?? DYN

export const isVariable = ({ name }: Type): boolean => name.startsWith('?')
export const isDynamic = ({ name }: Type): boolean => name === 'dyn' || name === ERROR.name
export const isOptional = ({ name }: Type): boolean => name === 'optional_type'

const NEVER_NULL = new Set(['bool', 'int', 'uint', 'double', 'string', 'bytes', 'list', 'map', 'type'])
export const mayBeNull = ({ name }: Type): boolean => !NEVER_NULL.has(name)

export function typeText({ name, params }: Type, release: Release): string {
  const shown = name === 'optional_type' && release.before(31) ? 'optional' : name.replace(/^\?/, '_var')
  return params.length === 0 ? shown : `${shown}(${params.map((param) => typeText(param, release)).join(', ')})`
}

/** As protobuf text, which one message shows up to 1.25. */
export function protoText(type: Type): string {
  const { name } = type
  if (name === 'list') return `list_type:{elem_type:{${protoText(paramOf(type))}}}`
  if (name === 'timestamp' || name === 'duration') return `well_known:${name.toUpperCase()}`
  return NEVER_NULL.has(name) ? `primitive:${name.toUpperCase().replace('INT', 'INT64')}` : `message_type:"${name}"`
}

export const sameType = (one: Type, other: Type): boolean =>
  one.name === other.name && one.params.every((param, at) => sameType(param, paramOf(other, at)))

function isAsGeneral(one: Type, other: Type): boolean {
  if (one.name === 'dyn' || isVariable(one)) return true
  if (one.name !== other.name) return false
  return one.name === 'type' || one.params.every((param, at) => isAsGeneral(param, paramOf(other, at)))
}

export const moreGeneral = (one: Type, other: Type): Type => (isAsGeneral(one, other) ? one : other)
