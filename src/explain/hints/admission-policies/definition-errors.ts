// Why a policy or a binding is itself refused.
import { valueAt } from '../../../values/path.ts'
import { code } from '../../words.ts'
import { builtInAdviceRule, type Advice } from '../error-advice.ts'
import type { ErrorRule } from '../rule.ts'
import { usesOtherOperators } from '../custom-resources/definition-errors.ts'

const kinds = ['ValidatingAdmissionPolicy', 'MutatingAdmissionPolicy']

const ADVICE: Advice[] = [
  {
    id: 'self-in-policy',
    kinds,
    codes: ['cel-undeclared-name'],
    say({ particulars: { name = '' }, situation }) {
      if (name === 'self' || name === 'oldSelf')
        return `${code(name)} is of a CRD's rules. A policy reads ${name === 'self' ? '`object`' : '`oldObject`'}.`
      if (name === 'params' && !valueAt(situation.result, ['spec', 'paramKind']))
        return '`params` exists only in a policy that has a `paramKind`.'
      return (
        /^(spec|metadata|status)$/.test(name) && `A field is reached through the object: ${code(`object.${name}`)}.`
      )
    },
  },
  {
    id: 'cel-operators',
    kinds,
    codes: ['cel-syntax'],
    say: (fault) => usesOtherOperators(fault) && 'CEL writes `&&`, `||`, `!` and `==`.',
  },
]

export const POLICY_DEFINITION_RULES: ErrorRule[] = ADVICE.map((advice) =>
  builtInAdviceRule({ ...advice, id: `admission-policies/${advice.id}` }),
)
