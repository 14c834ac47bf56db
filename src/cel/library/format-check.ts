// A literal template with a literal list of values is checked when the rule is compiled.
import { childrenOf, type Call, type Expr } from '../language/expr.ts'
import type { Issue } from '../language/issues.ts'
import { fail, runtimeName } from '../language/values.ts'
import { VERBS, fillClauses } from './format.ts'
import { problemOf } from './parsed.ts'

function misfitIn(expr: Expr, verb: string): Expr | undefined {
  const { name } = expr.type
  if (name !== 'dyn' && !VERBS[verb]!.kinds.split(' ').includes(name)) return expr
  if (expr.kind !== 'list' && expr.kind !== 'map') return undefined
  return childrenOf(expr)
    .map((child) => misfitIn(child, verb))
    .find(Boolean)
}

export function formatIssue(call: Call): Issue[] {
  const [template, list] = call.args
  if (template?.kind !== 'literal' || list?.kind !== 'list') return []
  const given = list.entries.length
  let [at, used] = [call.at, 0]
  const message = problemOf(() =>
    fillClauses(template.value as string, given, (index, verb) => {
      used++
      const misfit = misfitIn(list.entries[index]!.value, verb)
      if (!misfit) return ''
      at = misfit.at
      return fail(`error during formatting: ${VERBS[verb]!.refusal}, was given ${runtimeName(misfit.type.name)}`)
    }),
  )
  if (message) return [{ at, message }]
  return used < given
    ? [{ at, message: `too many arguments supplied to string.format (expected ${used}, got ${given})` }]
    : []
}
