// What each admission policy made of one request. The Policies view and the hints read nothing else.
import type { Evaluation, Expr, Observer } from '../../../cel/index.ts'
import type { Selector } from '../../../checks/selector.ts'
import type { Resource } from '../../../kinds/kind.ts'
import type { Role } from '../../../kinds/shared/admission-expressions/compiler.ts'
import type { Binding, Policy, PolicyKind } from '../../../kinds/shared/admission-policy/types.ts'
import type { JsonObject } from '../../../values/json.ts'
import type { Path } from '../../../values/path.ts'

/** The parts of a rule, in the order in which they are compared with a request. */
export type RulePart = 'resource' | 'group' | 'subresource' | 'version' | 'operation' | 'scope' | 'name'

/** Why a policy or a binding passed over a request. */
export type Mismatch =
  /** Of the rule that came closest, the first part that differs. */
  | { reason: 'rule'; part: RulePart; ruleIndex: number; wanted: string[]; found: string }
  | { reason: 'excluded'; ruleIndex: number }
  | { reason: 'namespace-selector' | 'object-selector'; selector: Selector; labels: Record<string, string> }
  /** The request is for a kind that configures admission, or that is never stored. */
  | { reason: 'exempt' }
  | { reason: 'gate'; gate: string }
  /** The binding's paramRef found nothing, and allows that. */
  | { reason: 'no-params' }
  | { reason: 'condition'; name: string }

export interface ExpressionRecord {
  role: Role
  /** Where it stands in the policy. */
  path: Path
  /** That of a condition or a variable, or the key of an audit annotation. */
  name?: string
  source: string
  /** The value of `object`. */
  object: JsonObject | null
  evaluation: Evaluation
  /** Absent if it doesn't compile. */
  tree?: Expr
  /** Evaluates it once more on the same input, and tells the value of each part. */
  replay(observe: Observer): void
  /** What another text would give in its place. Nothing if the server wouldn't take that text. */
  tryInstead(source: string): Evaluation | undefined
}

export interface Failure {
  /** As the server words it. */
  message: string
  /** `false` is a validation that doesn't hold. The others are errors, to which the failurePolicy applies. */
  cause: 'false' | 'expression' | 'budget' | 'patch' | 'configuration'
  /** The expression that it comes from. */
  expression?: ExpressionRecord
  /** For an apply configuration: the atomic lists, maps and structs that it sets. */
  atomicPaths?: Path[]
  /** The fields of `object` that decided. Each call evaluates the expression again. */
  fields?(): Path[]
  /** What came of it. Empty where `failurePolicy: Ignore` let it pass. */
  actions: string[]
}

/** One evaluation of a policy, for one binding and one param. */
export interface RunRecord {
  /** Absent where the policy is misconfigured whatever its bindings. */
  binding?: Binding
  /** `namespace/name`, or the name alone. */
  param?: string
  /** Whether it belongs to the second round of mutating admission. */
  isSecond: boolean
  mismatch?: Mismatch
  /** In the order in which they ended. */
  expressions: ExpressionRecord[]
  failures: Failure[]
  /** The mutations that changed the object. */
  changes: ExpressionRecord[]
}

export interface PolicyRecord {
  kind: PolicyKind
  policy: Policy
  isBound: boolean
  /** Why its own matchConstraints don't match. */
  mismatch?: Mismatch
  /** The type of `object` in its expressions, if it matched. */
  objectType?: Resource
  runs: RunRecord[]
}
