// The JSON that autoscaling/v1 keeps in annotations, read and written by a description of its structs.
import { jsonText } from '../../values/go-text.ts'
import { isObject, type Json, type JsonObject } from '../../values/json.ts'
import { readQuantity } from '../../values/quantity.ts'
import { readTime } from '../../values/time.ts'

/** A key that ends in `?` is left out when absent; one that ends in `*` is written as null. The rest have a zero value. */
type Struct = { [key: string]: Form }
export type Form = 'text' | 'integer' | 'quantity' | 'time' | 'labels' | [Form] | Struct

const ZEROS: Record<string, Json> = { text: '', integer: 0, quantity: '0' }

const nameOf = (key: string): string => key.replace(/[?*]$/, '')
const lowerFirst = (name: string): string => name.charAt(0).toLowerCase() + name.slice(1)

class Misfit extends Error {}

function readScalar(value: Json, form: Form): Json | undefined {
  if (form === 'text' && typeof value === 'string') return value
  if (form === 'integer' && typeof value === 'number' && (value | 0) === value) return value
  if (form === 'labels' && isObject(value) && Object.values(value).every((item) => typeof item === 'string'))
    return value
  let read: ReturnType<typeof readTime> | undefined
  if (form === 'quantity' && (typeof value === 'string' || typeof value === 'number')) read = readQuantity(`${value}`)
  if (form === 'time' && typeof value === 'string') read = readTime(value)
  if (!read || 'problem' in read) throw new Misfit()
  return read.text
}

function readValue(value: Json | undefined, form: Form): Json | undefined {
  if (typeof form === 'string') return value === undefined || value === null ? ZEROS[form] : readScalar(value, form)
  if (Array.isArray(form)) {
    if (!Array.isArray(value)) throw new Misfit()
    return value.map((item) => readValue(item, form[0]) ?? null)
  }
  const given = value ?? {}
  if (!isObject(given)) throw new Misfit()
  const struct: JsonObject = {}
  for (const [key, inner] of Object.entries(form)) {
    const name = nameOf(key)
    const item =
      Object.entries(given).findLast(([other]) => other.toLowerCase() === name.toLowerCase())?.[1] ?? undefined
    if (item !== undefined || name === key) struct[lowerFirst(name)] = readValue(item, inner)
  }
  return struct
}

/** Keys match whatever their case. The server ignores an annotation that doesn't fit. */
export function readAnnotation(text: string | undefined, form: Form): Json | undefined {
  if (text === undefined) return undefined
  try {
    return readValue(JSON.parse(text), form)
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof Misfit) return undefined
    throw error
  }
}

export function annotationText(value: Json | undefined, form: Form): string {
  if (typeof form === 'string' || value === undefined) return jsonText(value)
  if (Array.isArray(form))
    return Array.isArray(value) ? `[${value.map((item) => annotationText(item, form[0])).join(',')}]` : jsonText(value)
  if (!isObject(value)) return jsonText(value)
  const members = Object.entries(form).flatMap(([key, inner]) => {
    const item = value[lowerFirst(nameOf(key))]
    const isBlank =
      item === undefined || ((Array.isArray(inner) || inner === 'labels') && Object.keys(item ?? {}).length === 0)
    return isBlank && key.endsWith('?') ? [] : [`"${nameOf(key)}":${annotationText(item, inner)}`]
  })
  return `{${members.join(',')}}`
}
