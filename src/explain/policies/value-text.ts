// A CEL value as a short text.
import {
  Duration,
  EvaluationError,
  Mapping,
  Optional,
  Struct,
  Timestamp,
  timestampText,
  Uint,
  type Outcome,
  type Value,
} from '../../cel/index.ts'

const LONGEST = 160

function* mappingParts(mapping: Mapping): Generator<string> {
  const isStruct = mapping instanceof Struct
  yield `${isStruct ? mapping.typeName : ''}{`
  for (const [index, key] of mapping.keys().entries()) {
    if (index > 0) yield ', '
    if (typeof key === 'string' && /^\w+$/.test(key)) yield key
    else yield* parts(key)
    yield ': '
    yield* parts(mapping.get(key) ?? null)
  }
  yield '}'
}

/** Piece by piece, so that a huge value is read only as far as it is shown. */
function* parts(value: Value): Generator<string> {
  if (typeof value === 'string') yield JSON.stringify(value.slice(0, LONGEST))
  else if (typeof value === 'number') yield Number.isInteger(value) ? value.toFixed(1) : `${value}`
  else if (typeof value !== 'object' || value === null) yield `${value}`
  else if (Array.isArray(value)) {
    yield '['
    for (const [index, item] of value.entries()) {
      if (index > 0) yield ', '
      yield* parts(item)
    }
    yield ']'
  } else if (value instanceof Mapping) yield* mappingParts(value)
  else if (value instanceof Optional) {
    yield value.value === undefined ? 'optional.none(' : 'optional.of('
    if (value.value !== undefined) yield* parts(value.value)
    yield ')'
  } else if (value instanceof Uint) yield `${value.value}u`
  else if (value instanceof Uint8Array) yield `${value.length} bytes`
  else if (value instanceof Duration) yield `duration("${Number(value.nanos) / 1e9}s")`
  else if (value instanceof Timestamp) yield `timestamp("${timestampText(value)}")`
  else yield value.typeName === 'type' ? value.identity : (value.typeName.split('.').at(-1) ?? '')
}

export function valueText(outcome: Outcome, longest = LONGEST): string {
  if (outcome instanceof EvaluationError) return `error: ${outcome.message}`
  let text = ''
  try {
    for (const part of parts(outcome)) {
      text += part
      if (text.length > longest) return `${text.slice(0, longest - 1).toWellFormed()}…`
    }
  } catch {
    // Reading `variables` as a whole computes each of them, and one may fail.
    return `${text}…`
  }
  return text
}

/** An expression or a part of one, on one line. */
export function oneLine(source: string, longest = LONGEST): string {
  const line = source.trim().replace(/\s+/g, ' ')
  return line.length > longest ? `${line.slice(0, longest - 1).toWellFormed()}…` : line
}
