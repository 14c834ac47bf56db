// What a value does against its schema, as data, and how the server words it.
import type { BadValue, ErrorType } from '../../errors/field-error.ts'
import type { Field } from '../../errors/field.ts'
import { jsonText, quote } from '../../values/go-text.ts'
import type { Json } from '../../values/json.ts'
import type { Path } from '../../values/path.ts'
import type { Release } from '../../releases/release.ts'
import { untyped } from './printing.ts'

/** Where a value stands below the one under validation. */
export interface Place {
  /** As messages name it: `spec.ports[0].name`. */
  name: string
  parent?: Place
  step?: string | number
}

export type Violation = { place: Place } & (
  | { keyword: 'required' }
  | { keyword: 'enum'; value: Json; allowed: Json[] }
  | { keyword: 'type'; value: string; wanted: string }
  | { keyword: 'maxLength'; value: string; limit: number }
  | { keyword: 'maxItems' | 'maxProperties'; value: number; limit: number }
  | { keyword: 'tooFew'; value: number; limit: number }
  | { keyword: 'minLength'; value: string; limit: number }
  /** allOf, anyOf, oneOf or not: the server names the place only in the text. */
  | { keyword: 'junctor'; text: string }
  /** A number that its type or format can't hold. Here too only the text names the place. */
  | { keyword: 'range'; text: string }
  /** 1.17 shows the bound, or nothing, in place of the value. */
  | { keyword: 'other'; value: BadValue; shownEarly: BadValue; text: string }
)

export const below = (parent: Place, step: string | number, release: Release): Place => ({
  parent,
  step,
  name:
    typeof step === 'string'
      ? `${parent.name}${parent.name && '.'}${step}`
      : `${parent.name}${release.since(24) ? `[${step}]` : ''}`,
})

/** A map's key gets its dot even where nothing stands before it. */
export const atKey = (parent: Place, key: string): Place => ({ parent, step: key, name: `${parent.name}.${key}` })

/** A value that the server calls out as `NAME in body …`. */
export const breach = (place: Place, value: BadValue, demand: string, shownEarly: BadValue = ''): Violation => ({
  keyword: 'other',
  place,
  value,
  shownEarly,
  text: `${place.name} in body ${demand}`,
})

const pathOf = ({ parent, step }: Place): Path => (parent && step !== undefined ? [...pathOf(parent), step] : [])

function word(violation: Violation, field: Field): void {
  const { release } = field
  const { name } = violation.place
  const invalid: ErrorType = release.since(24) ? 'FieldValueTypeInvalid' : 'FieldValueInvalid'
  switch (violation.keyword) {
    case 'required':
      return field.required()
    case 'enum':
      return field.unsupported(
        untyped(violation.value),
        violation.allowed.map((item) => (typeof item === 'string' ? item : jsonText(item))),
      )
    case 'type': {
      const { value, wanted } = violation
      return field.report(invalid, `${name} in body must be of type ${wanted}: ${quote(value)}`, { value })
    }
    case 'maxLength':
      if (release.since(32)) return field.tooLong(violation.limit)
      if (release.since(24)) return field.report('FieldValueTooLong', `may not be longer than ${violation.limit}`)
      return field.invalid(
        release.since(20) ? violation.value : '',
        `${name} in body should be at most ${violation.limit} chars long`,
      )
    case 'maxItems':
    case 'maxProperties': {
      const { keyword, value, limit } = violation
      if (release.since(24)) return field.tooMany(value, limit)
      const demand = `${name} in body should have at most ${limit}`
      if (keyword === 'maxProperties') return field.invalid(limit, `${demand} properties`)
      return field.invalid(release.since(20) ? value : '', `${demand} items`)
    }
    case 'tooFew': {
      const { value, limit } = violation
      return field.report('FieldValueTooFew', `must have at least ${limit} item${limit === 1 ? '' : 's'}`, { value })
    }
    case 'minLength':
      return field.report(
        'FieldValueTooShort',
        `must be at least ${violation.limit} character${violation.limit === 1 ? '' : 's'}`,
      )
    case 'junctor':
      return field.invalid('', `${quote(name)} ${violation.text}`)
    case 'range':
      return field.invalid('', violation.text)
    case 'other':
      return field.invalid(release.since(20) ? violation.value : violation.shownEarly, violation.text)
  }
}

/** Reports each violation once, under the field of the value that was validated. */
export function reportViolations(violations: Violation[], field: Field): void {
  const seen = new Set<string>()
  for (const violation of violations) {
    const { place, keyword } = violation
    const named = (
      place.name && keyword !== 'junctor' && keyword !== 'range' ? field.at(place.name.replace(/^\./, '')) : field
    ).aside()
    word(violation, named)
    const [error] = named.errors
    if (!error) continue
    if (error.field === '<nil>' && field.release.before(20)) error.field = ''
    const identity = `${error.field}\n${error.type}\n${error.detail}`
    if (!seen.has(identity)) field.errors.push({ ...error, path: [...field.path, ...pathOf(place)] })
    seen.add(identity)
  }
}
