import type { PolicyRecord } from '../../../server/admission/policies/record.ts'
import { jsonText } from '../../../values/go-text.ts'
import { policyRecordsOf } from '../../policies/records.ts'
import { code } from '../../words.ts'
import { hint } from '../advice.ts'
import type { Rule } from '../rule.ts'
import { policyName, withCause } from './subject.ts'

const missedScale = ({ isBound, mismatch, policy }: PolicyRecord): boolean =>
  isBound &&
  mismatch?.reason === 'rule' &&
  mismatch.part === 'subresource' &&
  jsonText(policy.spec).includes('spec.replicas')

export const scaleBypass: Rule = {
  id: 'admission-policies/scale-bypass',
  applies: ({ subresource, write }) => subresource === 'scale' && policyRecordsOf(write).some(missedScale),
  explain(situation) {
    const plural = situation.resource?.plural ?? ''
    const hints = policyRecordsOf(situation.write)
      .filter(missedScale)
      .map((record) => {
        const found = hint(undefined, [
          `The policy ${policyName(record)} reads the replicas, and didn't see this write.`,
          `To a rule ${code(`${plural}/scale`)} is another resource than ${code(plural)}, and it is the one that \`kubectl scale\` and autoscalers write to.`,
        ])
        return withCause(found, situation, record, ['spec', 'matchConstraints', 'resourceRules'])
      })
    return Promise.all(hints)
  },
}
