// The expressions of a stored policy or webhook, compiled when a request first reaches them.
import type { Compilation, Program } from '../../../cel/index.ts'
import { AdmissionCompiler, type Role } from '../../../kinds/shared/admission-expressions/compiler.ts'
import { patchTypeOf } from '../../../kinds/shared/admission-policy/patch-types.ts'
import type { Release } from '../../../releases/release.ts'
import type {
  MutatingAdmissionPolicySpec,
  ValidatingAdmissionPolicySpec,
} from '../../../schema/generated/types/admissionregistration-v1.ts'
import { jsonText } from '../../../values/go-text.ts'
import type { Path } from '../../../values/path.ts'

export interface Expression {
  role: Role
  /** Where it stands in the policy. */
  path: Path
  name?: string
  source: string
  /** Only a pasted policy, or one from a later release, has an expression with a `problem`. */
  compiled: { program: Program } | { problem: string } | { unmodelled: string }
  /** Compiles another text in its place, as a new expression. */
  recompile(source: string): Compilation
}

export interface Expressions {
  variables: Map<string, Expression>
  conditions: Expression[]
  validations: Expression[]
  /** One for each validation, if it has a messageExpression. */
  messages: (Expression | undefined)[]
  auditAnnotations: Expression[]
  mutations: Expression[]
  /** Few do, and the namespace may first have to be made up. */
  mayReadNamespace: boolean
}

/** A webhook has the one field of these that it shares with a policy, its conditions. */
type Spec = ValidatingAdmissionPolicySpec & MutatingAdmissionPolicySpec

function compileAll(spec: Spec, release: Release, strictCosts: boolean): Expressions {
  const { paramKind, variables = [], matchConditions = [], validations = [], auditAnnotations = [] } = spec
  const compiler = new AdmissionCompiler(release, { hasParams: Boolean(paramKind), hasVariables: true, strictCosts })
  const expression = (role: Role, source: string, path: Path, name?: string): Expression => {
    const compilation = role === 'variable' ? compiler.declare(name ?? '', source) : compiler.compile(source, role)
    const recompile = (other: string): Compilation => compiler.compile(other, role, true)
    const place = { role, source, path: ['spec', ...path], name, recompile }
    if (compilation.kind === 'program') return { ...place, compiled: { program: compilation } }
    if (compilation.kind === 'unmodelled') return { ...place, compiled: { unmodelled: compilation.reason } }
    return { ...place, compiled: { problem: compiler.problemText(compilation, role) } }
  }
  return {
    mayReadNamespace: jsonText(spec).includes('namespaceObject'),
    variables: new Map(
      variables.map(({ name, expression: source }, index) => [
        name,
        expression('variable', source, ['variables', index, 'expression'], name),
      ]),
    ),
    conditions: matchConditions.map(({ name, expression: source }, index) =>
      expression('condition', source, ['matchConditions', index, 'expression'], name),
    ),
    validations: validations.map(({ expression: source }, index) =>
      expression('validation', source, ['validations', index, 'expression']),
    ),
    messages: validations.map(({ messageExpression: source }, index) =>
      source ? expression('message', source, ['validations', index, 'messageExpression']) : undefined,
    ),
    auditAnnotations: auditAnnotations.map(({ key, valueExpression }, index) =>
      expression('audit-annotation', valueExpression, ['auditAnnotations', index, 'valueExpression'], key),
    ),
    mutations: (spec.mutations ?? []).flatMap((mutation, index) => {
      const type = patchTypeOf(mutation)
      if (!type) return []
      return [expression(type.role, mutation[type.key]?.expression ?? '', ['mutations', index, type.key, 'expression'])]
    }),
  }
}

/** The cluster hands out the same object for as long as neither it nor the release changes. */
const known = new WeakMap<Spec, Expressions>()

export function expressionsOf(spec: Spec, release: Release, strictCosts = true): Expressions {
  const expressions = known.get(spec) ?? compileAll(spec, release, strictCosts)
  known.set(spec, expressions)
  return expressions
}
