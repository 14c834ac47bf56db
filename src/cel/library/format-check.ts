// A literal template with a literal list of values is checked when the rule is compiled.
import { argumentAt, childrenOf, type Call, type Expr } from '../language/expr.ts'
import type { Issue } from '../language/issues.ts'
import { fail, runtimeName } from '../language/values.ts'
import { fillClauses, type Verb } from './format.ts'
import { problemOf } from './parsed.ts'

function misfitIn(expr: Expr, verb: Verb): Expr | undefined {
  const { name } = expr.type
  if (name !== 'dyn' && !verb.kinds.includes(name)) return expr
  if (expr.kind !== 'list' && expr.kind !== 'map') return undefined
  return childrenOf(expr)
    .map((child) => misfitIn(child, verb))
    .find(Boolean)
}

export function formatIssue(call: Call): Issue[] {
  const [template, list] = call.args
  if (template?.kind !== 'literal' || typeof template.value !== 'string' || list?.kind !== 'list') return []
  const text = template.value
  const given = list.entries.length
  let { at } = call
  let used = 0
  const message = problemOf(() =>
    fillClauses(text, given, (index, verb) => {
      used++
      const misfit = misfitIn(argumentAt(list.entries, index).value, verb)
      if (!misfit) return ''
      at = misfit.at
      return fail(`error during formatting: ${verb.refusal}, was given ${runtimeName(misfit.type.name)}`)
    }),
  )
  if (message) return [{ at, message }]
  return used < given
    ? [{ at, message: `too many arguments supplied to string.format (expected ${used}, got ${given})` }]
    : []
}
