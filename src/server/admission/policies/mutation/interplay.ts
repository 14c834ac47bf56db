// Whether mutating policies get in each other's way, to judge by their runs in opposite orders.
import { childrenOf, type Expr } from '../../../../cel/index.ts'
import { equal, isObject, own, type Json, type JsonObject } from '../../../../values/json.ts'
import { valueAt, type Path } from '../../../../values/path.ts'
import type { ExpressionRecord } from '../record.ts'
import { keyOf, type MutatingInvocation } from './pass.ts'

/** These operations of a JSON patch read the object themselves. */
const READING_OPERATION = /['"](test|copy|move)['"]/

/** Of `object.spec.replicas`. */
function pathOf(expr: Expr): Path | undefined {
  if (expr.kind === 'name') return expr.name === 'object' ? [] : undefined
  const above = expr.kind === 'select' ? pathOf(expr.of) : undefined
  return above && expr.kind === 'select' ? [...above, expr.field] : undefined
}

/** The parts of the object that an expression's value can depend on. */
function partsRead(expr: Expr, object: JsonObject | null): Json[] {
  const path = pathOf(expr)
  if (!path) return childrenOf(expr).flatMap((part) => partsRead(part, object))
  // A key such as `x-y` is written `x__dash__y`.
  const escaped = path.findIndex((step) => `${step}`.includes('__'))
  const value = valueAt(object, escaped === -1 ? path : path.slice(0, escaped)) ?? null
  return [expr.kind === 'select' && expr.mode === 'presence' && escaped === -1 ? value !== null : value]
}

function inputOf({ role, source, tree, object }: ExpressionRecord): Json {
  if (role === 'json-patch' && READING_OPERATION.test(source)) return object
  return tree ? partsRead(tree, object) : null
}

/** A map that comes or goes counts as its entries, and a list that grows or shrinks as one value. */
function changedFields(before: Json | undefined, after: Json | undefined, path: Path = []): string[] {
  if (equal(before, after)) return []
  if (Array.isArray(before) && Array.isArray(after) && before.length === after.length)
    return before.flatMap((item, at) => changedFields(item, after[at], [...path, at]))
  const [left, right] = [before ?? {}, after ?? {}]
  if (!isObject(left) || !isObject(right)) return [JSON.stringify(path)]
  const keys = new Set([...Object.keys(left), ...Object.keys(right)])
  return [...keys].flatMap((key) => changedFields(own(left, key), own(right, key), [...path, key]))
}

export class Interplay {
  /** One of them changes what another reads, or two change the same field. */
  isFound = false
  /** What each invocation's expressions read in the first order. */
  readonly #inputs = new Map<string, Json>()

  /** `order` has run once, and has led to `result`. */
  watch(order: MutatingInvocation[], result: JsonObject | undefined): void {
    const changed = new Set<string>()
    let after: Json | undefined = result
    for (const invocation of order.toReversed()) {
      const { expressions, changes } = invocation.run
      const inputs = expressions.map(inputOf)
      this.isFound ||= !equal(inputs, this.#inputs.get(keyOf(invocation)) ?? inputs)
      this.#inputs.set(keyOf(invocation), inputs)
      const before = changes[0]?.object
      if (!before) continue
      for (const field of changedFields(before, after)) {
        this.isFound ||= changed.has(field)
        changed.add(field)
      }
      after = before
    }
  }
}
