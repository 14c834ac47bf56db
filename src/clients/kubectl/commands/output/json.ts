// JSON as kubectl prints it.
import { childShape, type Shape } from '../../../../schema/shape.ts'
import { jsonText } from '../../../../values/go-text.ts'
import { isEmpty, sortedKeys, type Json, type JsonObject } from '../../../../values/json.ts'

/** A Go struct keeps its fields in their declared order, and a map is sorted. */
export function keysOf(value: JsonObject, shape: Shape | undefined): string[] {
  if (shape?.form !== 'object' || shape.values) return sortedKeys(value)
  return [...shape.fields.keys()].filter((key) => value[key] !== undefined)
}

function write(value: Json | undefined, shape: Shape | undefined, indent: string | undefined): string {
  if (typeof value !== 'object' || value === null || isEmpty(value)) return jsonText(value)
  const deeper = indent && `${indent}    `
  const items = Array.isArray(value)
    ? value.map((item) => write(item, childShape(shape, 0), deeper))
    : keysOf(value, shape).map(
        (key) => `${jsonText(key)}:${indent ? ' ' : ''}${write(value[key], childShape(shape, key), deeper)}`,
      )
  const inside = items.map((item) => (deeper ?? '') + item).join(',') + (indent ?? '')
  return Array.isArray(value) ? `[${inside}]` : `{${inside}}`
}

/** With 64-bit integers exact. `shape` is for an object that kubectl holds as a Go struct. */
export const indentedJson = (value: Json, shape?: Shape): string => write(value, shape, '\n')

export const structJson = (value: Json, shape: Shape): string => write(value, shape, undefined)
