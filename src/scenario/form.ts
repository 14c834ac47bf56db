// The forms that a scenario's parts must have. The page checks a link before its first verdict, and a library for this
// would be a tenth of the page's own code.
import { isObject } from '../values/json.ts'
import type { Path } from '../values/path.ts'

export interface Fault {
  path: Path
  why: string
}

/** Finds the first fault of a value. */
export type Form = (value: unknown) => Fault | undefined

export const fits = (form: Form, value: unknown): boolean => form(value) === undefined

export const rule =
  (holds: (value: unknown) => boolean, why = "doesn't fit"): Form =>
  (value) =>
    holds(value) ? undefined : { path: [], why }

export const optional =
  (form: Form): Form =>
  (value) =>
    value === undefined ? undefined : form(value)

export const both =
  (first: Form, second: Form): Form =>
  (value) =>
    first(value) ?? second(value)

export const text = rule((value) => typeof value === 'string', 'must be text')
export const flag = rule((value) => typeof value === 'boolean', 'must be true or false')
export const mapping = rule(isObject, 'must be a mapping')

export const mapOf = (item: Form, why?: string): Form =>
  rule((value) => isObject(value) && Object.values(value).every((one) => fits(item, one)), why)

function inWords(value: unknown): string {
  if (typeof value === 'string') return `"${value}"`
  return isObject(value) ? 'Object' : Array.isArray(value) ? 'Array' : String(value)
}

export const choice =
  (options: readonly unknown[]): Form =>
  (value) =>
    options.includes(value)
      ? undefined
      : { path: [], why: `must be one of ${options.join(', ')}, not ${inWords(value)}` }

export const listOf =
  (item: Form): Form =>
  (value) => {
    if (!Array.isArray(value)) return { path: [], why: 'must be a list' }
    for (const [index, one] of value.entries()) {
      const fault = item(one)
      if (fault) return { ...fault, path: [index, ...fault.path] }
    }
    return undefined
  }

/** Other keys pass, so that a link with those of a later release survives a visit to an older copy of the page. */
export function keys(forms: Record<string, Form>): Form {
  const entries = Object.entries(forms)
  return (value) => {
    if (typeof value !== 'object' || value === null) return mapping(value)
    for (const [key, form] of entries) {
      const fault = form(Reflect.get(value, key))
      if (fault) return { path: [key, ...fault.path], why: key in value ? fault.why : 'is missing' }
    }
    return undefined
  }
}
