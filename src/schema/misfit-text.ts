// What the server says of a value that doesn't fit its field.
import { jsonText, typeText } from '../field/go-text.ts'
import { isNumber, isObject, type Json } from '../field/json.ts'
import { comparePaths } from '../field/path.ts'
import type { Release } from '../releases/release.ts'
import type { Misfit, Reader } from './decode.ts'
import { childShape, type Shape } from './shape.ts'

/** The one that the reader reports: the converter goes by the struct's order, the JSON reader by the text's. */
export function reportedMisfit(misfits: Misfit[], reader: Reader): Misfit | undefined {
  if (reader === 'converter') return misfits[0]
  const inText = misfits.toSorted((a, b) => comparePaths(a.path, b.path))
  return inText.find(({ stops }) => stops) ?? inText[0]
}

function jsonType(value: Json, wanted: string): string {
  if (isNumber(value)) return /^(u?int|float)/.test(wanted) ? `number ${jsonText(value)}` : 'number'
  return Array.isArray(value) ? 'array' : isObject(value) ? 'object' : typeof value === 'boolean' ? 'bool' : 'string'
}

/** `ServicePort.spec.ports.targetPort`: the innermost struct, then the fields from the root without indexes and keys. */
function structField({ path }: Misfit, root: Shape, release: Release): string | undefined {
  const names: string[] = []
  let [shape, struct]: [Shape | undefined, string | undefined] = [root, undefined]
  for (const step of path) {
    const field = shape?.form === 'object' && typeof step === 'string' ? shape.fields.get(step) : undefined
    if (field) {
      struct = shape!.goType.replace(/^.*\./, '')
      names.push(...(field.via && release.since(34) ? [field.via] : []), `${step}`)
    }
    shape = childShape(shape, step)
  }
  return struct && `${struct}.${names.join('.')}`
}

function jsonMisfitText(misfit: Misfit, root: Shape, release: Release, insideParser: boolean): string {
  const { value, shape, mismatch } = misfit
  const wanted = mismatch ?? shape.goType
  const field = insideParser ? undefined : structField(misfit, root, release)
  const found = jsonType(value, mismatch ?? (shape.form === 'scalar' ? shape.type : ''))
  return `json: cannot unmarshal ${found} into Go ${field ? `struct field ${field}` : 'value'} of type ${wanted}`
}

function converterMisfitText({ value, shape }: Misfit): string {
  const found = Array.isArray(value) ? 'slice' : isObject(value) ? 'map' : typeText(value)
  if (shape.form === 'object')
    return shape.values ? `cannot restore map from ${found}` : `cannot restore struct from: ${found}`
  if (shape.form !== 'scalar' || shape.type === 'bytes') return `cannot restore slice from ${found}`
  return shape.type === 'string' && found === 'int64'
    ? `cannot convert int64 to ${shape.goType}`
    : `unrecognized type: ${shape.type}`
}

export function misfitText(misfit: Misfit, root: Shape, reader: Reader, release: Release): string {
  if (misfit.problem) return misfit.problem
  if (reader === 'converter' && !misfit.stops) return converterMisfitText(misfit)
  return jsonMisfitText(misfit, root, release, reader === 'converter')
}
