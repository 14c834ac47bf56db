// Compiles a rule or its messageExpression, and words a failure as the server does for a CRD.
import { compile, optionalOf, type Program } from '../../../cel/index.ts'
import type { ValidationRule } from '../../../schema/generated/types/apiextensions-v1.ts'
import type { Declared, Dialect } from './schema-types.ts'

export type Compiled = Program | { kind: 'refused'; problem: string } | { kind: 'unmodelled'; reason: string }

export const UNTYPED: Compiled = { kind: 'unmodelled', reason: 'its schema has no type' }

const ROLES = {
  rule: { type: 'bool', prefix: '', wrongType: 'cel expression must evaluate to a bool', unplanned: 'program' },
  messageExpression: {
    type: 'string',
    prefix: 'messageExpression ',
    wrongType: 'messageExpression must evaluate to a string',
    unplanned: 'messageExpression',
  },
}

export type Role = keyof typeof ROLES

export function compileRule(rule: ValidationRule, role: Role, self: Declared, dialect: Dialect): Compiled {
  const { type, prefix, wrongType, unplanned } = ROLES[role]
  const variables = new Map([['self', self.type]])
  if (dialect.release.since(24)) variables.set('oldSelf', rule.optionalOldSelf ? optionalOf(self.type) : self.type)
  const compiled = compile(rule[role] ?? '', { ...dialect, variables, acceptsResult: ({ name }) => name === type })
  switch (compiled.kind) {
    case 'invalid':
      return { kind: 'refused', problem: `${prefix}compilation failed: ${compiled.text}` }
    case 'wrong-type':
      return { kind: 'refused', problem: wrongType }
    case 'unplannable':
      return { kind: 'refused', problem: `${unplanned} instantiation failed: ${compiled.message}` }
    default:
      return compiled
  }
}
