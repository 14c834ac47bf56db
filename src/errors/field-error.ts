// A field's error as data, and the one place that puts it into a release's words.
import type { Release } from '../releases/release.ts'
import { floatText, jsonText, quote, syntaxText } from '../values/go-text.ts'
import type { Json } from '../values/json.ts'
import type { Path } from '../values/path.ts'

const LABELS = {
  FieldValueRequired: 'Required value',
  FieldValueInvalid: 'Invalid value',
  FieldValueTypeInvalid: 'Invalid value',
  FieldValueForbidden: 'Forbidden',
  FieldValueDuplicate: 'Duplicate value',
  FieldValueNotSupported: 'Unsupported value',
  FieldValueNotFound: 'Not found',
  FieldValueTooLong: 'Too long',
  FieldValueTooMany: 'Too many',
  FieldValueTooFew: 'Too few',
  FieldValueTooShort: 'Too short',
  InternalError: 'Internal error',
} as const

export type ErrorType = keyof typeof LABELS

/** A value whose printed form can't be told from its JSON. From 1.34 the server prints JSON, and Go syntax before. */
export class Printed {
  constructor(
    readonly asJson: string,
    readonly asGo: string = asJson,
  ) {}
}

/** A list or map that may be nil, with its Go type: `typed(labels, 'map[string]string')`. */
export const typed = (value: Json | undefined, goType: string): Printed =>
  new Printed(jsonText(value), syntaxText(value, goType))

/** `undefined` and `null` are Go's nil. */
export type BadValue = Json | Printed | undefined

export interface FieldError {
  type: ErrorType
  /** As the server names it, which isn't always where it stands in the manifest. */
  field: string
  path: Path
  /** Absent where the message shows no value. */
  shown?: { value: BadValue }
  detail: string
}

function valueText(value: BadValue, release: Release): string {
  if (value instanceof Printed) return release.since(34) ? value.asJson : value.asGo
  if (typeof value === 'string') return quote(value)
  if (typeof value === 'number') return floatText(value)
  if (release.since(34)) return jsonText(value)
  return value === undefined || value === null ? '"null"' : syntaxText(value)
}

/** `Invalid value: -1: must be greater than or equal to 0` */
export function errorBody({ type, shown, detail }: FieldError, release: Release): string {
  return [LABELS[type], ...(shown ? [valueText(shown.value, release)] : []), ...(detail ? [detail] : [])].join(': ')
}

export const errorText = (error: FieldError, release: Release): string => `${error.field}: ${errorBody(error, release)}`

/** Several messages as one: without repeats, and in brackets if more than one is left. */
export function aggregate(messages: string[]): string {
  const distinct = [...new Set(messages)]
  const text = distinct.join(', ')
  return distinct.length === 1 ? text : `[${text}]`
}
