// Runs the rules of one schema node on one value, and words their failures.
import { errorText, type BadValue, type ErrorType } from '../../../errors/field-error.ts'
import type { Field } from '../../../errors/field.ts'
import { quote } from '../../../values/go-text.ts'
import { byteLength, type Json } from '../../../values/json.ts'
import type { ValidationRule } from '../../../schema/generated/types/apiextensions-v1.ts'
import { untyped } from '../printing.ts'
import type { Schema } from '../schema.ts'
import { readFieldPath } from './field-path.ts'
import { Unmodelled } from '../../../cel/language/expr.ts'
import { CostLimitExceeded, type Meter } from '../../../cel/language/meter.ts'
import { EvaluationError, Optional, type Value } from '../../../cel/language/values.ts'
import { trim } from '../../../cel/library/strings.ts'
import { asUnmodelled, caveatFor, compile, type Compiled, type Program, type Role } from './program.ts'
import { declare } from './schema-types.ts'
import { valueOf } from './schema-values.ts'
import { rulesOf } from './schema.ts'

export interface Validation {
  old?: Json
  /** A failure on a value that didn't change becomes a warning. */
  ratchet?: boolean
  warn(text: string): void
  caveat(text: string): void
}

export interface Site {
  schema: Schema
  field: Field
  value: Json
  old?: Json
  isResource: boolean
  isUnchanged(): boolean
}

type Outcome = Value | EvaluationError | CostLimitExceeded | Unmodelled

const LONGEST_MESSAGE = 5 * 1024
const NO_FURTHER = 'no further validation rules will be run'
const OUT_OF_BUDGET = `failed due to running out of cost budget, ${NO_FURTHER}`
const TOO_COSTLY = `${NO_FURTHER} due to call cost exceeds limit for`

const programs = new WeakMap<ValidationRule, Map<string, Compiled>>()

function compiled(rule: ValidationRule, role: Role, { schema, isResource, field: { release } }: Site): Compiled {
  const known = programs.get(rule) ?? programs.set(rule, new Map()).get(rule)!
  const key = `${role} ${release.minor} ${isResource}`
  if (!known.has(key)) {
    const dialect = { release, libraries: release.minor }
    const self = declare(schema, isResource, dialect)
    const setting = self && { self, dialect, optionalOldSelf: rule.optionalOldSelf === true }
    known.set(key, setting ? compile(rule[role]!, role, setting) : new Unmodelled('its schema has no type'))
  }
  return known.get(key)!
}

/** `oldSelf` has a value, also in a messageExpression, only where some rule beside it is one. */
function isTransition(rule: ValidationRule, site: Site): boolean {
  const program = compiled(rule, 'rule', site)
  return 'run' in program && program.usesOldSelf
}

function caught<T>(work: () => T): T | EvaluationError {
  try {
    return work()
  } catch (error) {
    if (error instanceof EvaluationError) return error
    throw error
  }
}

/** The server shows the schema's type where other errors show the value. */
function shownValue({ schema, value, field }: Site): BadValue {
  if (field.release.since(24)) return schema.type ?? ''
  return untyped(value)
}

function placeOfFailure({ fieldPath = '' }: ValidationRule, schema: Schema, field: Field): Field {
  const steps = readFieldPath(fieldPath, schema) ?? []
  // The server joins the two paths with a dot even before a bracket: `spec.labels.[team]`.
  if (steps[0]?.isKey) steps[0] = { name: `[${steps[0].name}]`, isKey: false }
  return steps.reduce((place, { name, isKey }) => (isKey ? place.key(name) : place.at(name)), field)
}

class SiteRun {
  #field: Field
  #values?: Record<'self' | 'old', Value | EvaluationError | undefined>

  constructor(
    private readonly site: Site,
    private readonly meter: Meter,
    private readonly validation: Validation,
  ) {
    this.#field = site.field
  }

  #evaluate(program: Program, isOldOptional: boolean): Outcome {
    const { site, meter } = this
    const convert = (json: Json): Value | EvaluationError => caught(() => valueOf(json, site.schema, site.isResource))
    try {
      const { self, old } = (this.#values ??= {
        self: convert(site.value),
        old:
          site.old !== undefined && rulesOf(site.schema).some((other) => isTransition(other, site))
            ? convert(site.old)
            : undefined,
      })
      const oldSelf = isOldOptional && !(old instanceof EvaluationError) ? new Optional(old) : old
      meter.startExpression()
      return program.run({ variables: new Map(Object.entries({ self, oldSelf })), meter, release: site.field.release })
    } catch (error) {
      return error instanceof EvaluationError || error instanceof CostLimitExceeded ? error : asUnmodelled(error)
    }
  }

  #invalid(detail: string): void {
    this.#field.invalid(shownValue(this.site), detail)
  }

  /** False if no further rule may run. */
  run(rule: ValidationRule): boolean {
    if (trim(rule.rule) === '') return true
    const program = compiled(rule, 'rule', this.site)
    if ('problem' in program) {
      this.#invalid(`rule compile error: ${program.problem}`)
      return true
    }
    const isKnown = !(program instanceof Unmodelled)
    if (isKnown && program.usesOldSelf && this.site.old === undefined && !rule.optionalOldSelf) return true
    const outcome = isKnown ? this.#evaluate(program, rule.optionalOldSelf === true) : program
    const name = trim(rule.message || rule.rule)
    if (outcome instanceof Unmodelled) this.validation.caveat(caveatFor(rule.rule, outcome))
    else if (this.meter.isOverBudget) this.#invalid(`validation ${OUT_OF_BUDGET}`)
    else if (outcome instanceof CostLimitExceeded) this.#invalid(`'${outcome.message}': ${TOO_COSTLY} rule: ${name}`)
    else if (outcome instanceof EvaluationError)
      this.#invalid(
        outcome.message.startsWith('no such overload')
          ? `'${outcome.message}': call arguments did not match a supported operator, function or macro signature for rule: ${name}`
          : `${outcome.message} evaluating rule: ${name}`,
      )
    else if (outcome !== true) return this.#fail(rule)
    return !this.meter.isOverBudget && !(outcome instanceof CostLimitExceeded)
  }

  #message(rule: ValidationRule): { text: string; stops?: boolean } {
    const source = rule.messageExpression
    const program = source ? compiled(rule, 'messageExpression', this.site) : undefined
    // Its `oldSelf` is checked as an optional under optionalOldSelf, and yet given as a plain value.
    const outcome = program && 'run' in program ? this.#evaluate(program, false) : program
    if (outcome instanceof Unmodelled) this.validation.caveat(caveatFor(source!, outcome))
    if (this.meter.isOverBudget) return { text: `messageExpression evaluation ${OUT_OF_BUDGET}`, stops: true }
    if (outcome instanceof CostLimitExceeded)
      return { text: `${TOO_COSTLY} messageExpression: ${quote(source!)}`, stops: true }
    const text = typeof outcome === 'string' ? trim(outcome) : ''
    if (text !== '' && !text.includes('\n') && byteLength(text) <= LONGEST_MESSAGE) return { text }
    return { text: rule.message ? trim(rule.message) : `failed rule: ${trim(rule.rule)}` }
  }

  #fail(rule: ValidationRule): boolean {
    const { site, validation } = this
    const { text, stops } = this.#message(rule)
    const isExcused = validation.ratchet === true && !isTransition(rule, site) && site.isUnchanged()
    const place = placeOfFailure(rule, site.schema, this.#field)
    // 1.29 goes on from the fieldPath of a failed rule, so the paths of later rules pile up.
    if (place.release.before(30)) this.#field = place
    const field = isExcused ? place.aside() : place
    const reason = stops ? undefined : (rule.reason as ErrorType | undefined)
    if (reason === 'FieldValueRequired' || reason === 'FieldValueForbidden') field.report(reason, text)
    else if (reason === 'FieldValueDuplicate') field.duplicate(shownValue(site))
    else field.invalid(shownValue(site), text)
    if (isExcused) validation.warn(errorText(field.errors[0]!, field.release))
    return !stops
  }
}

/** False if no further rule may run. */
export function runRules(site: Site, meter: Meter, validation: Validation): boolean {
  const { release } = site.field
  // Up to 1.24 a CRD may have rules on a value without a type, and they never run.
  if (release.before(25) && !declare(site.schema, site.isResource, { release, libraries: release.minor })) return true
  const run = new SiteRun(site, meter, validation)
  return rulesOf(site.schema).every((rule) => run.run(rule))
}
