// What the server says of a value that doesn't fit its field.
import { jsonText, typeText } from '../values/go-text.ts'
import { isNumber, isObject, type Json } from '../values/json.ts'
import { comparePaths } from '../values/path.ts'
import type { Misfit, Reader } from './decode.ts'
import { childShape, shapeAt, type Shape } from './shape.ts'

/** The misfit that the reader reports: the converter goes by the struct's order, the JSON reader by the text's. */
export function reportedMisfit(misfits: Misfit[], reader: Reader): Misfit | undefined {
  if (reader === 'converter') return misfits[0]
  const inText = misfits.toSorted((a, b) => comparePaths(a.path, b.path))
  return inText.find(({ stops }) => stops) ?? inText[0]
}

function jsonType(value: Json, wanted: string): string {
  if (isNumber(value)) return /^(u?int|float)/.test(wanted) ? `number ${jsonText(value)}` : 'number'
  if (Array.isArray(value)) return 'array'
  if (isObject(value)) return 'object'
  return typeof value === 'boolean' ? 'bool' : 'string'
}

/**
 * `ServicePort.spec.ports.targetPort`: the innermost struct, then the fields from the root without indexes and keys.
 * A `fullPath` also names embedded structs, and goes on inside a field that has a parser of its own.
 */
function structField({ path }: Misfit, root: Shape, fullPath: boolean): string | undefined {
  const names: string[] = []
  let shape: Shape | undefined = root
  let struct: string | undefined
  let isInParser = false
  for (const step of path) {
    isInParser ||= shape?.form === 'either'
    if (isInParser && !fullPath) break
    const holder: Shape | undefined = shape?.form === 'either' ? shape.object : shape
    const field = holder?.form === 'object' && typeof step === 'string' ? holder.fields.get(step) : undefined
    if (field) {
      if (!isInParser) struct = holder?.goType.replace(/^.*\./, '')
      if (fullPath && field.embeddedIn) names.push(field.embeddedIn)
      names.push(`${step}`)
    }
    shape = childShape(shape, step)
  }
  return struct && `${struct}.${names.join('.')}`
}

/** The JSON reader's message for a value of the wrong type. If `goType` is a named type, `numeric` is the one under it. */
export function notA(goType: string, value: Json, field?: string, numeric = goType): string {
  return `json: cannot unmarshal ${jsonType(value, numeric)} into Go ${field ? `struct field ${field}` : 'value'} of type ${goType}`
}

/** A parser names the field from its own root, which matters only where it reads a whole schema. */
function fieldInParser(misfit: Misfit, root: Shape, fullPath: boolean): string | undefined {
  const depth = misfit.path.findIndex((_, at) => shapeAt(root, misfit.path.slice(0, at))?.form === 'either')
  const parser = depth < 0 ? undefined : shapeAt(root, misfit.path.slice(0, depth))
  return parser?.form === 'either'
    ? structField({ ...misfit, path: misfit.path.slice(depth) }, parser.object, fullPath)
    : undefined
}

function jsonMisfitText(misfit: Misfit, root: Shape, insideParser: boolean, fullPath: boolean): string {
  const { value, shape, mismatch } = misfit
  const field = insideParser ? fieldInParser(misfit, root, fullPath) : structField(misfit, root, fullPath)
  return notA(mismatch ?? shape.goType, value, field, mismatch ?? (shape.form === 'scalar' ? shape.type : ''))
}

function converterType(value: Json): string {
  if (Array.isArray(value)) return 'slice'
  return isObject(value) ? 'map' : typeText(value)
}

function converterMisfitText({ value, shape }: Misfit): string {
  const found = converterType(value)
  if (shape.form === 'object')
    return shape.values ? `cannot restore map from ${found}` : `cannot restore struct from: ${found}`
  if (shape.form !== 'scalar' || shape.type === 'bytes') return `cannot restore slice from ${found}`
  const isNumberMismatch =
    shape.type === 'string' ? found === 'int64' : found === 'float64' && shape.type.startsWith('int')
  return isNumberMismatch ? `cannot convert ${found} to ${shape.goType}` : `unrecognized type: ${shape.type}`
}

/** From 1.35 the server names a field by its `fullPath`. */
export function misfitText(misfit: Misfit, root: Shape, reader: Reader, fullPath = false): string {
  const isBytes = misfit.shape.form === 'scalar' && misfit.shape.type === 'bytes'
  if (misfit.problem) return (reader === 'converter' && isBytes ? 'error decoding from json: ' : '') + misfit.problem
  if (reader === 'converter' && !misfit.stops) return converterMisfitText(misfit)
  return jsonMisfitText(misfit, root, reader === 'converter', fullPath)
}
