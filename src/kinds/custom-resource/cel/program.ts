// One expression, from its text to something that runs.
import { check } from '../../../cel/language/check.ts'
import { literalIssues } from '../../../cel/language/check-literals.ts'
import { estimateCost } from '../../../cel/language/estimate.ts'
import { plan, type Evaluator } from '../../../cel/language/evaluate.ts'
import { Unmodelled, childrenOf, issuesText, type Dialect, type Expr } from '../../../cel/language/expr.ts'
import { Meter } from '../../../cel/language/meter.ts'
import { parse } from '../../../cel/language/parse.ts'
import { optionalOf } from '../../../cel/language/types.ts'
import { EvaluationError } from '../../../cel/language/values.ts'
import { largestAt, type Declared } from './schema-types.ts'

export interface Program {
  run: Evaluator
  usesOldSelf: boolean
  estimatedCost(): number
}

/** The server's refusal, or why we can't tell. */
export type Compiled = Program | { problem: string } | Unmodelled

export interface Setting {
  self: Declared
  dialect: Dialect
  optionalOldSelf: boolean
}

const ROLES = {
  rule: { type: 'bool', prefix: '', wrongType: 'cel expression must evaluate to a bool', unplanned: 'program' },
  messageExpression: {
    type: 'string',
    prefix: 'messageExpression ',
    wrongType: 'messageExpression must evaluate to a string',
    unplanned: 'messageExpression',
  },
}

export type Role = keyof typeof ROLES

const mentionsOldSelf = (expr: Expr): boolean =>
  (expr.kind === 'name' && expr.name === 'oldSelf') || childrenOf(expr).some(mentionsOldSelf)

/** A stack or a text that outgrows JavaScript's limits is no verdict either. */
export function asUnmodelled(error: unknown): Unmodelled {
  if (error instanceof Unmodelled) return error
  if (error instanceof RangeError) return new Unmodelled('it is too large')
  throw error
}

export function compile(source: string, role: Role, { self, dialect, optionalOldSelf }: Setting): Compiled {
  const { type, prefix, wrongType, unplanned } = ROLES[role]
  const { release } = dialect
  try {
    const expr = parse(source, dialect)
    const variables = new Map([['self', self.type]])
    if (release.since(24)) variables.set('oldSelf', optionalOldSelf ? optionalOf(self.type) : self.type)
    let issues = Array.isArray(expr) ? expr : check(expr, variables, dialect)
    if (!Array.isArray(expr) && issues.length === 0) issues = literalIssues(expr, dialect)
    if (Array.isArray(expr) || issues.length > 0)
      return { problem: `${prefix}compilation failed: ${issuesText(source, issues)}` }
    if (expr.type!.name !== type) return { problem: wrongType }
    return {
      run: plan(expr, { variables: new Map(), meter: new Meter(false), release }),
      usesOldSelf: mentionsOldSelf(expr),
      estimatedCost: () => estimateCost(expr, (steps) => largestAt(self, steps), release),
    }
  } catch (error) {
    return error instanceof EvaluationError
      ? { problem: `${unplanned} instantiation failed: ${error.message}` }
      : asUnmodelled(error)
  }
}

export function caveatFor(source: string, { message }: Unmodelled): string {
  const shown = source.trim().replace(/\s+/g, ' ')
  return `The CEL expression \`${shown.length > 80 ? `${shown.slice(0, 80)}…` : shown}\` was taken to pass, unchecked: ${message}.`
}
