// What the hints about policies share.
import { policyId } from '../../../kinds/shared/admission-policy/types.ts'
import type { Failure, PolicyRecord, RunRecord } from '../../../server/admission/policies/record.ts'
import type { Path } from '../../../values/path.ts'
import { lineInObject, policyRecordsOf } from '../../policies/records.ts'
import { code } from '../../words.ts'
import type { Facts } from '../facts.ts'
import type { Hint } from '../hint.ts'
import type { Situation } from '../situation.ts'

export interface PolicyFailure {
  record: PolicyRecord
  run: RunRecord
  failure: Failure
}

/** More would bury the first. The Policies view has them all. */
const MOST_EXPLAINED = 4

/** Of a refused write those that deny it; of an accepted one, all. */
export function failuresOf({ write }: Facts, ...causes: Failure['cause'][]): PolicyFailure[] {
  const all: PolicyFailure[] = []
  for (const record of policyRecordsOf(write))
    for (const run of record.runs) for (const failure of run.failures) all.push({ record, run, failure })
  const telling = all.filter(({ failure }) => write.accepted || failure.actions.includes('Deny'))
  return telling.slice(0, MOST_EXPLAINED).filter(({ failure }) => causes.includes(failure.cause))
}

export const policyName = ({ policy }: Pick<PolicyRecord, 'policy'>): string => code(policy.metadata.name ?? '')

/** Leads from a hint to a line of the policy. */
export async function withCause(
  hint: Hint,
  { engine, scenario, write }: Situation,
  { kind, policy }: PolicyRecord,
  path: Path,
): Promise<Hint> {
  const played = (await engine.play({ ...scenario, steps: scenario.steps.slice(0, write.step + 1) })).at(-1)
  const cause = played && lineInObject(scenario, played, { id: policyId(kind), name: policy.metadata.name }, path)
  return cause ? { ...hint, cause } : hint
}
