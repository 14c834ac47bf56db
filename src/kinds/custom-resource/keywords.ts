// Holds a value against the OpenAPI keywords of its schema.
import type { Field } from '../../errors/field.ts'
import { isNumber, isObject, own, type Int64, type Json, type JsonObject } from '../../values/json.ts'
import type { Release } from '../../releases/release.ts'
import { formatCheck } from '../../checks/formats/index.ts'
import type { Evaluators } from './evaluators.ts'
import { isKnownFormat } from './format.ts'
import { checkNumber } from './number-keywords.ts'
import { isUnchanged, oldItemFinder } from './ratchet.ts'
import { checkEnum, checkText, checkType, type Typing } from './scalar-keywords.ts'
import { INT_OR_STRING, itemSchema, schemaOfKey, type Schema } from './schema.ts'
import { atKey, below, breach, reportViolations, type Place, type Violation } from './violation.ts'

/** `score` grows with each check that was made or passed. Of several failing alternatives the server shows the highest. */
class Result {
  readonly violations: Violation[] = []
  score = 0

  get isValid(): boolean {
    return this.violations.length === 0
  }

  add(violations: Violation[], score = 0): void {
    for (const violation of violations) this.violations.push(violation)
    this.score += score
  }

  merge({ violations, score }: Result): void {
    this.add(violations, score)
  }
}

const closest = (results: Result[]): Result => results.reduce((best, next) => (next.score > best.score ? next : best))

class Checker {
  constructor(
    private readonly release: Release,
    private readonly evaluators: Evaluators,
    private readonly isDefault: boolean,
  ) {}

  #typing(schema: Schema): Typing {
    const { type, format = '', nullable } = schema
    const types = schema[INT_OR_STRING] && !this.isDefault ? ['integer', 'string'] : type ? [type] : []
    return { types, nullable, format: this.isDefault || isKnownFormat(schema, this.release) ? format : undefined }
  }

  check(value: Json, schema: Schema, place: Place, old?: Json): Result {
    const result = new Result()
    const typing = this.#typing(schema)
    const { format, types } = typing
    const checkFormat = format && formatCheck(format)
    result.add(checkType(value, typing, place))
    if (value === null) result.score = result.isValid ? 1 : 0
    else {
      if (format || types.length > 0) result.score = result.isValid ? 2 : 1
      this.#junctors(value, schema, place, result)
      if (typeof value === 'string') result.add(checkText(value, schema, place, this.release, this.evaluators), 1)
      if (typeof value === 'string' && checkFormat)
        result.add(checkFormat(value, this.release) ? [] : [{ keyword: 'type', place, value, wanted: format }], 1)
      if (isNumber(value)) result.add(checkNumber(value, schema, place, this.release.since(35) ? typing : undefined), 2)
      if (Array.isArray(value)) this.#list(value, schema, place, old, result)
      if (isObject(value)) this.#object(value, schema, place, old, result)
      result.score += 4
    }
    result.add(checkEnum(value, schema, place))
    return !result.isValid && isUnchanged(value, old, schema) ? new Result() : result
  }

  #junctors(value: Json, { anyOf, oneOf, allOf, not }: Schema, place: Place, result: Result): void {
    const against = (schemas: Schema[]): { all: Result[]; valid: Result[] } => {
      const all = schemas.map((schema) => this.check(value, schema, place))
      return { all, valid: all.filter(({ isValid }) => isValid) }
    }
    const fail = (text: string): void => result.add([{ keyword: 'junctor', place, text }])
    if (anyOf?.length) {
      const { all, valid } = against(anyOf)
      if (valid.length === 0) fail('must validate at least one schema (anyOf)')
      result.merge(valid[0] ?? closest(all))
    }
    if (oneOf?.length) {
      const { all, valid } = against(oneOf)
      const found = valid.length === 0 ? 'none valid' : `${valid.length} valid alternatives`
      if (valid.length !== 1) fail(`must validate one and only one schema (oneOf). Found ${found}`)
      if (valid.length <= 1) result.merge(valid[0] ?? closest(all))
    }
    if (allOf?.length) {
      const { all, valid } = against(allOf)
      for (const part of all) result.merge(part)
      if (valid.length < all.length)
        fail(`must validate all the schemas (allOf)${valid.length === 0 ? '. None validated' : ''}`)
    }
    if (not && this.check(value, not, place).isValid) fail('must not validate the schema (not)')
  }

  #tooFew(place: Place, count: number, least: Int64, noun: 'items' | 'properties'): Violation {
    if (this.release.since(38)) return { keyword: 'tooFew', place, value: count, limit: Number(least) }
    const demand = `should have at least ${least} ${noun}`
    if (noun === 'items') return breach(place, count, demand)
    const shown = this.release.since(24) ? count : least
    return breach(place, shown, demand, shown)
  }

  #list(items: Json[], schema: Schema, place: Place, old: Json | undefined, result: Result): void {
    const ofItems = itemSchema(schema)
    const oldItem = oldItemFinder(old, schema)
    if (ofItems)
      items.forEach((item, at) =>
        result.merge(this.check(item, ofItems, below(place, at, this.release), oldItem(item))),
      )
    const { minItems = 0, maxItems = Infinity } = schema
    if (items.length < minItems) result.add([this.#tooFew(place, items.length, minItems, 'items')])
    if (items.length > maxItems)
      result.add([{ keyword: 'maxItems', place, value: items.length, limit: Number(maxItems) }])
    result.score += 2
  }

  #object(object: JsonObject, schema: Schema, place: Place, old: Json | undefined, result: Result): void {
    const keys = Object.keys(object).filter((key) => object[key] !== undefined)
    const { minProperties = 0, maxProperties = Infinity, required = [] } = schema
    result.score++
    if (keys.length < minProperties) result.add([this.#tooFew(place, keys.length, minProperties, 'properties')])
    else if (keys.length > maxProperties)
      result.add([{ keyword: 'maxProperties', place, value: keys.length, limit: Number(maxProperties) }])
    if (this.release.before(29) && (keys.length < minProperties || keys.length > maxProperties)) return
    for (const key of keys) {
      const ofKey = schemaOfKey(schema, key)
      const at = own(schema.properties, key) ? below(place, key, this.release) : atKey(place, key)
      if (ofKey) result.merge(this.check(object[key] ?? null, ofKey, at, isObject(old) ? own(old, key) : undefined))
      else if (schema.additionalProperties === false)
        result.add([
          {
            keyword: 'other',
            place,
            value: key,
            shownEarly: key,
            text: `${place.name}.${key} in body is a forbidden property`,
          },
        ])
    }
    for (const key of required)
      if (
        own(object, key) === undefined &&
        (this.release.since(20) || own(schema.properties, key)?.default === undefined)
      )
        result.add([{ keyword: 'required', place: below(place, key, this.release) }])
  }
}

export interface KeywordOptions {
  evaluators: Evaluators
  /** The stored value, if what it has already may stay invalid. */
  old?: Json
  /** The check of a default doesn't know int-or-string, and takes an unknown format for a type where that of an object ignores it. */
  isDefault?: boolean
  /** Where the value stands below the field, if it isn't the field's own. */
  place?: Place
}

export function checkKeywords(value: Json, schema: Schema, field: Field, options: KeywordOptions): void {
  const checker = new Checker(field.release, options.evaluators, options.isDefault ?? false)
  reportViolations(checker.check(value, schema, options.place ?? { name: '' }, options.old).violations, field)
}
