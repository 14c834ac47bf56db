// A step's `assert`: CEL expressions over what became of its last object.
import {
  BOOL,
  compile,
  DYN,
  fromJson,
  INT,
  listOf,
  sameType,
  STRING,
  WorkAllowance,
  type Environment,
  type Value,
} from '../cel/index.ts'
import type { Write } from '../engine/write.ts'
import { DEFAULT_RELEASE } from '../releases/offered.ts'
import { Release } from '../releases/release.ts'

export interface Assertion {
  expression: string
  holds: boolean
  /** Why it gave neither true nor false. It then doesn't hold. */
  problem?: string
  /** The expression itself is at fault, whatever the outcome. */
  isFaulty?: true
}

/** An assertion is ours and not the server's, so it has the same libraries on every release. */
const ENVIRONMENT: Environment = {
  release: new Release(DEFAULT_RELEASE),
  variables: new Map([
    ['object', DYN],
    ['code', INT],
    ['message', STRING],
    ['warnings', listOf(STRING)],
  ]),
  acceptsResult: (type) => sameType(type, BOOL) || sameType(type, DYN),
}

const NOT_A_BOOLEAN = 'it must give true or false'

function evaluate(expression: string, values: Map<string, Value>, allowance: WorkAllowance): Assertion {
  const faulty = (problem: string): Assertion => ({ expression, holds: false, problem, isFaulty: true })
  const program = compile(expression, ENVIRONMENT)
  if (program.kind === 'invalid') return faulty(program.text)
  if (program.kind === 'wrong-type') return faulty(NOT_A_BOOLEAN)
  if (program.kind === 'unplannable') return faulty(program.message)
  if (program.kind === 'unmodelled') return faulty(program.reason)
  const result = program.run(values, { allowance })
  if (result.kind === 'unmodelled') return faulty(result.reason)
  if (result.kind !== 'value') return { expression, holds: false, problem: result.message }
  return typeof result.value === 'boolean' ? { expression, holds: result.value } : faulty(NOT_A_BOOLEAN)
}

/** `object` is null unless the write left one. `message` is the server's on a refusal, and else what the client printed. */
export function checkAssertions(expressions: readonly string[], write: Write): Assertion[] {
  const values = new Map<string, Value>([
    ['object', fromJson(write.accepted ? write.current : null)],
    ['code', fromJson(write.code)],
    ['message', write.refusal?.message ?? write.message],
    ['warnings', fromJson(write.warnings)],
  ])
  const allowance = new WorkAllowance()
  return expressions.map((expression) => evaluate(expression, values, allowance))
}
