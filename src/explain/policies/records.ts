// Finds what the policies made of a write, and where a policy was written.
import type { PlayedStep } from '../../engine/engine.ts'
import type { Write } from '../../engine/write.ts'
import type { Scenario } from '../../scenario/scenario.ts'
import type { PolicyRecord } from '../../server/admission/policies/record.ts'
import type { Path } from '../../values/path.ts'
import { locate } from '../../yaml/locate.ts'
import type { Cause } from '../hints/hint.ts'

/** Those of its last request, which is the one that decided. */
export const policyRecordsOf = ({ sent }: Write): PolicyRecord[] => sent.at(-1)?.response.policies ?? []

/** The line of the latest text that has this path of a cluster-scoped object. */
export function lineInObject(
  scenario: Scenario,
  played: PlayedStep,
  { id, name }: { id: string; name: string | undefined },
  path: Path,
): Cause | undefined {
  for (let state: PlayedStep | undefined = played; state; state = state.before) {
    const isStart = state.index < 0
    const text = (isStart ? scenario.cluster : scenario.steps[state.index]?.submitted) ?? ''
    const write = (isStart ? state.setting.clusterWrites : state.writes).findLast(
      ({ accepted, address }) => accepted && address?.resource.id === id && address.name === name,
    )
    const whole = write && [...write.source.path, ...path]
    const found = whole && locate(text, write.source.document, whole)
    if (found && found.path.length === whole.length)
      return { step: isStart ? 'cluster' : state.index, line: (found.key ?? found.value).start.line }
  }
  return undefined
}
