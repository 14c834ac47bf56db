import { argumentAt, childrenOf, type Call, type Expr } from './expr.ts'

const isIndex = (expr: Expr): expr is Call => expr.kind === 'call' && (expr.name === '_[_]' || expr.name === '_[?_]')
const isConditional = (expr: Expr): boolean => expr.kind === 'call' && expr.name === '_?_:_'

/**
 * The server reads `a.b[c]` as one path: 1 for the path and 1 for each step.
 * A path that is a key, or a branch of `?:`, is part of the path around it, and only its steps count.
 */
export function pathCost(expr: Expr): number {
  if (expr.kind === 'name') return expr.constant ? 0 : 1
  if (expr.kind === 'select' && expr.mode === 'presence') return 0
  if (expr.kind !== 'select' && !isIndex(expr)) return 0
  const holder = argumentAt(childrenOf(expr), 0)
  if (isConditional(holder)) return 0
  return holder.kind === 'select' || isIndex(holder) ? pathCost(holder) : 1
}
