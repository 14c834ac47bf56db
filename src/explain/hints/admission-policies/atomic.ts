import { pathText } from '../../../values/path.ts'
import { agree, code, listed } from '../../words.ts'
import { hint } from '../advice.ts'
import type { Facts } from '../facts.ts'
import type { Rule } from '../rule.ts'
import { failuresOf, policyName, withCause, type PolicyFailure } from './subject.ts'

const atomicFailures = (facts: Facts): PolicyFailure[] =>
  failuresOf(facts, 'patch').filter(({ failure }) => failure.atomicPaths)

export const atomicField: Rule = {
  id: 'admission-policies/atomic-field',
  applies: (facts) => atomicFailures(facts).length > 0,
  explain: (situation) =>
    Promise.all(
      atomicFailures(situation).map(({ record, failure: { atomicPaths = [], expression, actions } }) => {
        const fields = atomicPaths.map((path) => code(pathText(path)))
        const found = hint(undefined, [
          `The policy ${policyName(record)} sets ${listed(fields)}, which ${agree(fields, 'is', 'are')} atomic: a merge could only replace the whole.`,
          'An apply configuration may never set such a field, even where the object has none. The limit is not on `patchType: JSONPatch`.',
          actions.length === 0 && 'Under `failurePolicy: Ignore` this mutation was left out.',
        ])
        return withCause(found, situation, record, expression?.path ?? [])
      }),
    ),
}
