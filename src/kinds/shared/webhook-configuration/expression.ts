// Compiles a match condition. It is never run, as no webhook is.
import type { Field } from '../../../errors/field.ts'
import { literalIssues } from '../../../cel/language/check-literals.ts'
import { check } from '../../../cel/language/check.ts'
import { plan } from '../../../cel/language/evaluate.ts'
import { childrenOf, issuesText, Unmodelled, type Dialect, type Expr } from '../../../cel/language/expr.ts'
import { Meter } from '../../../cel/language/meter.ts'
import { parse } from '../../../cel/language/parse.ts'
import { typeText } from '../../../cel/language/types.ts'
import { EvaluationError } from '../../../cel/language/values.ts'
import { asUnmodelled, caveatFor } from '../../custom-resource/cel/program.ts'
import type { Context } from '../../kind.ts'
import { VARIABLES } from './variables.ts'

const usesAuthorizer = (expr: Expr): boolean =>
  (expr.kind === 'name' && expr.name === 'authorizer') || childrenOf(expr).some(usesAuthorizer)

function compileProblem(source: string, dialect: Dialect): string | undefined {
  const { release } = dialect
  const expr = parse(source, dialect)
  if (Array.isArray(expr)) return `compilation failed: ${issuesText(source, expr)}`
  if (usesAuthorizer(expr)) throw new Unmodelled("the types of `authorizer` aren't modelled")
  let issues = check(expr, VARIABLES, dialect)
  if (issues.length === 0) issues = literalIssues(expr, dialect)
  if (issues.length > 0) return `compilation failed: ${issuesText(source, issues)}`
  if (expr.type!.name !== 'bool')
    return `must evaluate to bool${release.since(32) ? ` but got ${typeText(expr.type!, release)}` : ''}`
  plan(expr, { variables: new Map(), meter: new Meter(false), release })
  return undefined
}

export function checkExpression(source: string, isStored: boolean, field: Field, context: Context): void {
  const { release } = field
  try {
    const problem = compileProblem(source, { release, libraries: release.minor - (isStored ? 0 : 1) })
    if (problem) field.invalid(source, problem)
  } catch (error) {
    if (error instanceof EvaluationError)
      field.report('InternalError', `program instantiation failed: ${error.message}`)
    else context.caveat(caveatFor(source, asUnmodelled(error)))
  }
}
