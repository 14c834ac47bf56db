// When a policy is written: the fields that its expressions read, and that none of the kinds it matches has.
import { childrenOf, type Expr } from '../../../cel/index.ts'
import type { Resource } from '../../../kinds/kind.ts'
import { policyId, type Policy } from '../../../kinds/shared/admission-policy/types.ts'
import { childShape, type Shape } from '../../../schema/shape.ts'
import { expressionsOf, type Expression } from '../../../server/admission/policies/compiled.ts'
import { accessOf } from '../../../server/admission/policies/blame.ts'
import { matchedKinds } from '../../policies/matched-kinds.ts'
import { oneLine } from '../../policies/value-text.ts'
import { article, code, listed } from '../../words.ts'
import { hint } from '../advice.ts'
import type { Hint } from '../hint.ts'
import type { Rule } from '../rule.ts'
import { lacksField, meantField } from './no-such-field.ts'

const MOST_FIELDS = 5

/** The shapes that each name may have. A name that isn't there may have any. */
type Scope = ReadonlyMap<string, Shape[] | undefined>

interface UnknownField {
  expr: Expr
  key: string
  holders: Shape[]
}

/** Returns the shapes that the node's value may have, where they are known. */
function walk(expr: Expr, scope: Scope, found: UnknownField[]): Shape[] | undefined {
  if (expr.kind === 'name') return scope.get(expr.name)
  if (expr.kind === 'fold') {
    const ranges = walk(expr.range, scope, found)
    const lists = ranges?.filter((range) => range.form === 'list')
    const inner = new Map(scope)
    for (const name of [expr.accumulator, ...expr.variables]) inner.delete(name)
    if (lists && lists.length === ranges?.length)
      inner.set(
        expr.variables.at(-1) ?? '',
        lists.map(({ item }) => item),
      )
    for (const part of [expr.initial, expr.step, expr.result]) walk(part, inner, found)
    return undefined
  }
  const [holders] = childrenOf(expr).map((child) => walk(child, scope, found))
  if (expr.kind === 'call' && expr.name === 'orValue') return holders
  const key = accessOf(expr)?.key
  if (!holders || key === undefined) return undefined
  if (typeof key === 'string' && holders.every((holder) => lacksField(holder, key))) found.push({ expr, key, holders })
  const shapes = holders.flatMap((holder) => childShape(holder, key) ?? [])
  return shapes.length > 0 ? shapes : undefined
}

function hintsOn({ compiled, source, path }: Expression, types: Resource[]): Hint[] {
  const found: UnknownField[] = []
  const shapes = types.map(({ shape }) => shape)
  if ('program' in compiled)
    walk(
      compiled.program.tree,
      new Map([
        ['object', shapes],
        ['oldObject', shapes],
      ]),
      found,
    )
  const kinds = [...new Set(types.map(({ kind }) => kind))]
  const who = kinds.length === 1 ? `${article(listed(kinds))} has no` : `none of ${listed(kinds)} has a`
  return found.map(({ expr, key, holders }) =>
    hint(path, [
      `The policy reads ${code(oneLine(source.slice(expr.start, expr.end)))}, and ${who} field ${code(key)} there.`,
      meantField(holders[0], key),
      "The server doesn't check this when it takes the policy.",
    ]),
  )
}

export const unknownField: Rule = {
  id: 'admission-policies/unknown-field',
  applies: ({ builtInKind }) =>
    builtInKind === 'ValidatingAdmissionPolicy' || builtInKind === 'MutatingAdmissionPolicy',
  async explain({ cluster, write, builtInKind }) {
    const kind = builtInKind === 'MutatingAdmissionPolicy' ? builtInKind : 'ValidatingAdmissionPolicy'
    const policy = cluster.get<Policy>(policyId(kind), write.address?.name ?? '')
    const { types, isComplete } = await matchedKinds(policy?.spec.matchConstraints?.resourceRules ?? [], cluster)
    if (!policy || !isComplete || types.length === 0) return []
    const { variables, conditions, validations, messages, auditAnnotations, mutations } = expressionsOf(
      policy.spec,
      cluster.release,
    )
    return [...conditions, ...variables.values(), ...validations, ...messages, ...auditAnnotations, ...mutations]
      .flatMap((expression) => (expression ? hintsOn(expression, types) : []))
      .slice(0, MOST_FIELDS)
  },
}
