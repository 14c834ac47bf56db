// The checks of a schema's rules when its CRD is written.
import type { Field } from '../../../errors/field.ts'
import { startsWith, type Path } from '../../../values/path.ts'
import type { ValidationRule } from '../../../schema/generated/types/apiextensions-v1.ts'
import { itemSchema, LIST_TYPE, RULES, valueSchema, type Schema } from '../schema.ts'
import { CostLedger } from './cost-limits.ts'
import { syntaxCaveat, trim, uncheckedCaveat } from '../../../cel/index.ts'
import { UNTYPED, compileRule, type Compiled, type Role } from './program.ts'
import { checkRuleFields, printedRule } from './rule-fields.ts'
import { REQUEST_BYTES, declare, largestAt } from './schema-types.ts'
import { childrenOf, hasRules, isEmbedded, rulesOf } from './schema.ts'

export interface DefinitionCheck {
  /** False where the schema's own faults keep every rule from being compiled. */
  compiles: boolean
  /** On an update, the schemas of all the stored versions. */
  stored?: Schema[]
  /** On an update, this version's schema is as it was stored. */
  unchanged?: boolean
  caveat(text: string): void
}

interface Place {
  schema: Schema
  field: Field
  isResource: boolean
  /** How many values of one object can stand here, if every list and map above has a limit. */
  count?: number
  /** The outermost list above whose items can't be matched with their old selves. */
  uncorrelated?: Field
}

const allRules = (schema: Schema): ValidationRule[] =>
  hasRules(schema) ? [...rulesOf(schema), ...childrenOf(schema).flatMap(allRules)] : []

function placesBelow({ schema, field, count, uncorrelated }: Place): Place[] {
  const place = (child: Schema | undefined, at: Field, times: number | bigint | undefined, list?: Field): Place[] => {
    if (!child || !hasRules(child)) return []
    const total = count === undefined || times === undefined ? undefined : count * Math.max(Number(times), 0)
    return [
      { schema: child, field: at, isResource: isEmbedded(child), count: total, uncorrelated: uncorrelated ?? list },
    ]
  }
  return [
    ...place(valueSchema(schema), field.at('additionalProperties'), schema.maxProperties),
    ...Object.entries(schema.properties ?? {}).flatMap(([name, child]) =>
      place(child, field.at('properties').key(name), 1),
    ),
    ...place(itemSchema(schema), field.at('items'), schema.maxItems, schema[LIST_TYPE] === 'map' ? undefined : field),
  ]
}

class RuleChecker {
  readonly ledger = new CostLedger()
  /** The expressions of the stored CRD. */
  readonly #stored: Record<Role, Set<string | undefined>>
  /** Of the errors that keep the rules above them from being compiled. */
  readonly #faults: Path[]

  constructor(
    root: Field,
    private readonly check: DefinitionCheck,
  ) {
    const stored = check.stored?.flatMap(allRules) ?? []
    const sources = (role: Role): Set<string | undefined> => new Set(stored.map((rule) => rule[role]))
    this.#stored = { rule: sources('rule'), messageExpression: sources('messageExpression') }
    this.#faults = root.errors.map(({ path }) => path)
  }

  visit(place: Place): void {
    for (const below of placesBelow(place)) this.visit(below)
    const { schema, field } = place
    const rules = rulesOf(schema)
    const before = field.errors.length
    for (const [index, rule] of rules.entries()) checkRuleFields(rule, schema, field.at(RULES, index))
    const { path } = field
    if (field.errors.length > before) this.#faults.push(path)
    const { release } = field
    if (rules.length === 0 || !this.check.compiles) return
    if (release.since(25) && this.#faults.some((fault) => startsWith(fault, path))) return
    if (!declare(schema, place.isResource, { release })) {
      if (release.before(25)) return
      const problem =
        'failed to construct type information for x-kubernetes-validations rules: unable to convert structural schema to CEL declarations'
      return field.at(RULES).report('InternalError', `internal error: ${problem}`)
    }
    for (const [index, rule] of rules.entries())
      if (trim(rule.rule) !== '') this.#checkRule(rule, place, field.at(RULES, index))
  }

  #checkRule(rule: ValidationRule, place: Place, field: Field): void {
    const compiled = this.#compile(rule, 'rule', place, field)
    if (compiled.kind === 'unmodelled') return
    if (compiled.kind === 'program' && rule.messageExpression) this.#compile(rule, 'messageExpression', place, field)
    const usesOldSelf = compiled.kind === 'program' && compiled.uses('oldSelf')
    if (usesOldSelf && place.uncorrelated)
      field
        .at('rule')
        .invalid(
          rule.rule,
          `oldSelf cannot be used on the uncorrelatable portion of the schema within ${place.uncorrelated.toString()}`,
        )
    if (!usesOldSelf && rule.optionalOldSelf !== undefined)
      field.at('optionalOldSelf').invalid(rule.optionalOldSelf, 'may not be set if oldSelf is not used in rule')
  }

  #compile(rule: ValidationRule, role: Role, place: Place, field: Field): Compiled {
    const { release } = field
    const source = rule[role] ?? ''
    const dialect = { release, isNew: !this.#stored[role].has(source) }
    const self = declare(place.schema, place.isResource, dialect)
    if (!self) return UNTYPED
    const compiled = compileRule(rule, role, self, dialect)
    const caveat = compiled.kind === 'refused' && syntaxCaveat(compiled.problem)
    if (caveat) this.check.caveat(caveat)
    if (compiled.kind === 'unmodelled') this.check.caveat(uncheckedCaveat(source, compiled.reason))
    else if (compiled.kind === 'refused') field.at(role).invalid(printedRule(rule, release), compiled.problem)
    else if (release.since(24)) {
      const count = role === 'rule' ? (place.count ?? Math.floor(REQUEST_BYTES / (self.fewestBytes + 1))) : 1
      const cost = compiled.estimateCost((steps) => largestAt(self, steps)) * BigInt(Math.min(count, 2 ** 64))
      const isExcused = this.check.unchanged === true && release.since(29)
      this.ledger.add(isExcused ? field.at(role).aside() : field.at(role), role, cost)
    }
    return compiled
  }
}

/** Call it after the schema's other checks: a rule isn't compiled where `field` has an error at its node or below. */
export function checkRules(schema: Schema, field: Field, check: DefinitionCheck): void {
  if (!hasRules(schema)) return
  const checker = new RuleChecker(field, check)
  checker.visit({ schema, field, isResource: true, count: 1 })
  checker.ledger.checkTotal(field)
}
