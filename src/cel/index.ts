// CEL as the API server has it. `compile` is the way in; the rest is for declaring variables and passing values.
export { compile, type Compilation, type Evaluation, type Program, type RunOptions } from './compile.ts'
export { librariesOf, type Environment } from './language/environment.ts'
export { childrenOf, type Expr } from './language/expr.ts'
export type { Bindings, Observer, Outcome } from './language/frame.ts'
export type { PlacedIssue } from './language/issues.ts'
export { fromJson, toJson } from './language/json.ts'
export { listOrigin, type ListOrigin } from './language/list-origin.ts'
export { WorkAllowance } from './language/meter.ts'
export { isReserved } from './language/tokens.ts'
export {
  BOOL,
  DYN,
  INT,
  STRING,
  TIMESTAMP,
  listOf,
  mapOf,
  objectType,
  optionalOf,
  sameType,
  typeNamed,
  typeText,
  type Type,
} from './language/types.ts'
export { Unmodelled, syntaxCaveat, uncheckedCaveat } from './language/unmodelled.ts'
export {
  Duration,
  EvaluationError,
  LiteralMap,
  Mapping,
  Opaque,
  Optional,
  Struct,
  Timestamp,
  Uint,
  fail,
  itemIdentities,
  noOverload,
  objectLists,
  same,
  typeNameOf,
  type Value,
} from './language/values.ts'
export { define, traversal, type Overload } from './library/overload.ts'
export { trim } from './library/strings.ts'
export { parseDuration, parseTimestamp, timestampText } from './library/time-text.ts'
