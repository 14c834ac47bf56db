import type { Write } from '../../../engine/write.ts'
import { gateProblem } from '../../../releases/release.ts'
import { code } from '../../words.ts'
import { hint } from '../advice.ts'
import type { Hint } from '../hint.ts'
import type { Situation } from '../situation.ts'

/** Up to so many gates are tried one by one. More are turned on at once and then halved. */
const FEW = 3

/** A gate that would let a refused write pass. */
export async function gateHints(situation: Situation): Promise<Hint[]> {
  const { step, write, resource } = situation
  const { release } = write
  const isAllowing = write.refusal?.errors.some(
    ({ type }) => type !== 'FieldValueRequired' && type !== 'FieldValueDuplicate',
  )
  // Other gates mean compiling a CRD again, which is worth it only where one of its own is off.
  if (!isAllowing || (resource?.custom && release.since(30) && Object.keys(release.gates).length === 0)) return []
  // Setting gates on the step alone spares a replay of the earlier ones.
  const withOn = async (gates: string[]): Promise<Write> => {
    const featureGates = { ...step.featureGates, ...Object.fromEntries(gates.map((gate) => [gate, true])) }
    return (await situation.attempt({ step: { featureGates } }))!
  }
  const areOff = (gates: string[]): string[] =>
    gates.filter((gate) => !release.enabled(gate) && !gateProblem(gate, true, release.minor)).sort()
  if (areOff(release.consultedGates).length === 0) return []
  let gates = areOff((await withOn([])).release.consultedGates)
  if (gates.length > FEW && !(await withOn(gates)).accepted) return []
  while (gates.length > FEW) {
    const half = gates.slice(0, gates.length / 2)
    gates = (await withOn(half)).accepted ? half : gates.slice(half.length)
  }
  for (const gate of gates) {
    const action =
      (await withOn([gate])).accepted && (await situation.offer('Turn it on', { featureGates: { [gate]: true } }))
    if (action) return [hint(undefined, [`With the feature gate ${code(gate)} on, this write is accepted.`], action)]
  }
  return []
}
