// Compiles a match condition. It is never run, as no webhook is.
import { DYN, compile, typeText, uncheckedCaveat } from '../../../cel/index.ts'
import type { Field } from '../../../errors/field.ts'
import type { Context } from '../../kind.ts'
import { VARIABLES } from './variables.ts'

export function checkExpression(source: string, isStored: boolean, field: Field, context: Context): void {
  const { release } = field
  const variables = new Map(VARIABLES).set('authorizer', DYN)
  const compiled = compile(source, {
    release,
    isNew: !isStored,
    variables,
    acceptsResult: ({ name }) => name === 'bool',
  })
  switch (compiled.kind) {
    case 'invalid':
      return field.invalid(source, `compilation failed: ${compiled.text}`)
    case 'wrong-type': {
      const found = release.since(32) ? ` but got ${typeText(compiled.type, release)}` : ''
      return field.invalid(source, `must evaluate to bool${found}`)
    }
    case 'unplannable':
      return field.report('InternalError', `program instantiation failed: ${compiled.message}`)
    case 'unmodelled':
      return context.caveat(uncheckedCaveat(source, compiled.reason))
    case 'program':
      if (compiled.uses('authorizer'))
        context.caveat(uncheckedCaveat(source, "the types of `authorizer` aren't modelled"))
  }
}
