// Runs the rules of one schema node on one value, and words their failures.
import { errorText, type BadValue } from '../../../errors/field-error.ts'
import type { Field } from '../../../errors/field.ts'
import { quote } from '../../../values/go-text.ts'
import { byteLength, type Json } from '../../../values/json.ts'
import type { ValidationRule } from '../../../schema/generated/types/apiextensions-v1.ts'
import { untyped } from '../printing.ts'
import type { Schema } from '../schema.ts'
import { readFieldPath } from './field-path.ts'
import {
  EvaluationError,
  Optional,
  trim,
  uncheckedCaveat,
  type Evaluation,
  type Outcome,
  type Program,
} from '../../../cel/index.ts'
import type { Budget } from './budget.ts'
import { UNTYPED, compileRule, type Compiled, type Role } from './program.ts'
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

const LONGEST_MESSAGE = 5 * 1024
const NO_FURTHER = 'no further validation rules will be run'
const OUT_OF_BUDGET = `failed due to running out of cost budget, ${NO_FURTHER}`
const TOO_COSTLY = `${NO_FURTHER} due to call cost exceeds limit for`

const programs = new WeakMap<ValidationRule, Map<string, Compiled>>()

function compiled(rule: ValidationRule, role: Role, { schema, isResource, field: { release } }: Site): Compiled {
  const known = programs.get(rule) ?? new Map<string, Compiled>()
  const key = `${role} ${release.minor} ${isResource}`
  let program = known.get(key)
  if (!program) {
    const self = declare(schema, isResource, { release })
    program = self ? compileRule(rule, role, self, { release }) : UNTYPED
    programs.set(rule, known.set(key, program))
  }
  return program
}

/** `oldSelf` has a value, also in a messageExpression, only where some rule beside it is one. */
function isTransition(rule: ValidationRule, site: Site): boolean {
  const program = compiled(rule, 'rule', site)
  return program.kind === 'program' && program.uses('oldSelf')
}

function converted(json: Json, { schema, isResource }: Site): Outcome {
  try {
    return valueOf(json, schema, isResource)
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

/** From 1.35 a rule that is false shows a scalar's value, and nothing for an object or a list. */
function shownInFailure(site: Site): { value: BadValue } | undefined {
  if (site.field.release.before(35)) return { value: shownValue(site) }
  return site.schema.type === 'object' || site.schema.type === 'array' ? undefined : { value: untyped(site.value) }
}

function placeOfFailure({ fieldPath = '' }: ValidationRule, schema: Schema, field: Field): Field {
  const steps = readFieldPath(fieldPath, schema) ?? []
  // The server joins the two paths with a dot even before a bracket: `spec.labels.[team]`.
  if (steps[0]?.isKey) steps[0] = { name: `[${steps[0].name}]`, isKey: false }
  return steps.reduce((place, { name, isKey }) => (isKey ? place.key(name) : place.at(name)), field)
}

const errorDetail = (message: string, name: string): string =>
  message.startsWith('no such overload')
    ? `'${message}': call arguments did not match a supported operator, function or macro signature for rule: ${name}`
    : `${message} evaluating rule: ${name}`

class SiteRun {
  #field: Field
  #self?: Outcome
  #old?: Outcome

  constructor(
    private readonly site: Site,
    private readonly budget: Budget,
    private readonly validation: Validation,
  ) {
    this.#field = site.field
  }

  #oldSelf(isOptional: boolean): Outcome | undefined {
    const { site } = this
    if (
      this.#old === undefined &&
      site.old !== undefined &&
      rulesOf(site.schema).some((rule) => isTransition(rule, site))
    )
      this.#old = converted(site.old, site)
    return isOptional && !(this.#old instanceof EvaluationError) ? new Optional(this.#old) : this.#old
  }

  #evaluate(program: Program, isOldOptional: boolean): Evaluation {
    const get = (name: string): Outcome | undefined =>
      name === 'self' ? (this.#self ??= converted(this.site.value, this.site)) : this.#oldSelf(isOldOptional)
    return this.budget.run(program, { get })
  }

  #invalid(detail: string): void {
    this.#field.invalid(shownValue(this.site), detail)
  }

  /** False if no further rule may run. */
  run(rule: ValidationRule): boolean {
    if (trim(rule.rule) === '') return true
    const program = compiled(rule, 'rule', this.site)
    if (program.kind === 'refused') {
      this.#invalid(`rule compile error: ${program.problem}`)
      return true
    }
    if (this.site.old === undefined && !rule.optionalOldSelf && isTransition(rule, this.site)) return true
    const outcome = program.kind === 'program' ? this.#evaluate(program, rule.optionalOldSelf === true) : program
    const name = trim(rule.message || rule.rule)
    if (outcome.kind === 'unmodelled') this.validation.caveat(uncheckedCaveat(rule.rule, outcome.reason))
    else if (this.budget.isExceeded) this.#invalid(`validation ${OUT_OF_BUDGET}`)
    else if (outcome.kind === 'over-limit') this.#invalid(`'${outcome.message}': ${TOO_COSTLY} rule: ${name}`)
    else if (outcome.kind === 'error') this.#invalid(errorDetail(outcome.message, name))
    else if (outcome.value !== true) return this.#fail(rule)
    return !this.budget.isExceeded && outcome.kind !== 'over-limit'
  }

  #message(rule: ValidationRule): { text: string; stops?: boolean } {
    const fallback = { text: rule.message ? trim(rule.message) : `failed rule: ${trim(rule.rule)}` }
    const source = rule.messageExpression
    if (!source) return fallback
    const program = compiled(rule, 'messageExpression', this.site)
    // Its `oldSelf` is checked as an optional under optionalOldSelf, and yet given as a plain value.
    const outcome = program.kind === 'program' ? this.#evaluate(program, false) : program
    if (outcome.kind === 'unmodelled') this.validation.caveat(uncheckedCaveat(source, outcome.reason))
    if (this.budget.isExceeded) return { text: `messageExpression evaluation ${OUT_OF_BUDGET}`, stops: true }
    if (outcome.kind === 'over-limit') return { text: `${TOO_COSTLY} messageExpression: ${quote(source)}`, stops: true }
    const text = outcome.kind === 'value' && typeof outcome.value === 'string' ? trim(outcome.value) : ''
    return text !== '' && !text.includes('\n') && byteLength(text) <= LONGEST_MESSAGE ? { text } : fallback
  }

  #fail(rule: ValidationRule): boolean {
    const { site, validation } = this
    const { text, stops } = this.#message(rule)
    const isExcused = validation.ratchet === true && !isTransition(rule, site) && site.isUnchanged()
    const place = placeOfFailure(rule, site.schema, this.#field)
    // 1.29 goes on from the fieldPath of a failed rule, so the paths of later rules pile up.
    if (place.release.before(30)) this.#field = place
    const field = isExcused ? place.aside() : place
    const reason = stops ? undefined : rule.reason
    const shown = stops ? { value: shownValue(site) } : shownInFailure(site)
    if (reason === 'FieldValueRequired' || reason === 'FieldValueForbidden') field.report(reason, text)
    else if (reason === 'FieldValueDuplicate') field.report(reason, '', shown)
    else field.report('FieldValueInvalid', text, shown)
    if (isExcused) for (const error of field.errors) validation.warn(errorText(error, field.release))
    return !stops
  }
}

/** False if no further rule may run. */
export function runRules(site: Site, budget: Budget, validation: Validation): boolean {
  const { release } = site.field
  // Up to 1.24 a CRD may have rules on a value without a type, and they never run.
  if (release.before(25) && !declare(site.schema, site.isResource, { release })) return true
  if (rulesOf(site.schema).length > 0 && budget.isUsedUp) {
    site.field.invalid(shownValue(site), `validation ${OUT_OF_BUDGET}`)
    return false
  }
  const run = new SiteRun(site, budget, validation)
  return rulesOf(site.schema).every((rule) => run.run(rule))
}
