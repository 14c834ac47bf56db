import { isMerged } from '../../asked.ts'
import { hint, verbWorks } from '../advice.ts'
import type { Rule } from '../rule.ts'

/** For a refusal that no other rule explains, where another way of merging the same text is accepted. */
export const otherVerbPasses: Rule = {
  id: 'merging/other-verb',
  applies: ({ write, manner, subresource }) =>
    write.existing !== null &&
    write.sent.length > 0 &&
    !subresource &&
    !['delete', 'create', 'command'].includes(manner),
  async explain(situation) {
    const opposite = isMerged(situation.write) ? 'replace' : 'apply'
    const action = await situation.otherVerb([opposite, 'strategic-patch', 'merge-patch'])
    const text = 'The refusal comes from how this verb treats the existing object.'
    return action ? [hint(undefined, [text, verbWorks(action)], action)] : []
  },
}
