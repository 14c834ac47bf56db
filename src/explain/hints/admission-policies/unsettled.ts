// A mutation under which the same apply never comes to rest. The apply is sent again to find out.
import type { Write } from '../../../engine/write.ts'
import type { PolicyRecord } from '../../../server/admission/policies/record.ts'
import { content } from '../../asked.ts'
import { differences } from '../../differences.ts'
import { policyRecordsOf } from '../../policies/records.ts'
import { agree, listed, named } from '../../words.ts'
import { hint } from '../advice.ts'
import { isApply, type Facts } from '../facts.ts'
import type { Hint } from '../hint.ts'
import type { Rule } from '../rule.ts'
import type { Situation } from '../situation.ts'
import { policyName, withCause } from './subject.ts'

const mutatorsOf = ({ write }: Pick<Facts, 'write'>): PolicyRecord[] =>
  policyRecordsOf(write).filter(({ runs }) => runs.some(({ changes }) => changes.length > 0))

function repeatHint(again: Write, situation: Situation): Hint | undefined {
  const names = mutatorsOf(situation).map(policyName)
  const who = `The ${agree(names, 'policy', 'policies')} ${listed(names)} changed this object`
  if (!again.accepted) {
    const fields = again.refusal?.errors.map(({ path }) => named(path)) ?? []
    return hint(undefined, [
      `${who}, and the same apply is refused the next time${fields.length > 0 ? `, for ${listed(fields)}` : ''}.`,
    ])
  }
  const [change] = differences(content(again.existing ?? {}), content(again.current ?? {}), situation.shape)
  if (change && mutatorsOf({ write: again }).length > 0)
    return hint(undefined, [
      `${who}, and the same apply changes it again, at ${named(change.path)}.`,
      'A controller that writes whenever the object changes would wake itself.',
    ])
  const overruled = situation.departures.find(({ reason }) => reason.includes('MutatingAdmissionPolicy'))
  if (!overruled || change) return undefined
  return hint(overruled.path, [
    `${who}, so ${named(overruled.path)} doesn't hold what you wrote, and applying it again doesn't change that.`,
    'A controller or a GitOps tool that compares the two finds a difference every time.',
  ])
}

export const unsettledMutation: Rule = {
  id: 'admission-policies/unsettled-mutation',
  applies: (facts) => isApply(facts) && mutatorsOf(facts).length > 0,
  async explain(situation) {
    const { engine, scenario, write, step } = situation
    const steps = [...scenario.steps.slice(0, write.step + 1), step]
    const again = (await engine.play({ ...scenario, steps })).at(-1)?.writes[write.document]
    const found = again && repeatHint(again, situation)
    const [record] = mutatorsOf(situation)
    const path = record?.runs.flatMap(({ changes }) => changes)[0]?.path
    return found && record && path ? [await withCause(found, situation, record, path)] : []
  },
}
