import { gateProblem, type FeatureGates } from '../../releases/release.ts'
import { code } from '../words.ts'
import { hint } from './advice.ts'
import type { Hint } from './hint.ts'
import type { Scene } from './scene.ts'

/** A gate that would let a refused write pass. All are turned on at once and then halved, so most refusals cost one run. */
export async function gateHints(scene: Scene): Promise<Hint[]> {
  const { step, write, resource } = scene
  const { release } = write
  const isAllowing = write.refusal?.errors.some(
    ({ type }) => type !== 'FieldValueRequired' && type !== 'FieldValueDuplicate',
  )
  // Other gates mean compiling a CRD again, which is worth it only where one of its own is off.
  if (!isAllowing || (resource?.custom && release.since(30) && Object.keys(release.gates).length === 0)) return []
  const passesWith = async (gates: string[]): Promise<boolean> => {
    const featureGates: FeatureGates = {
      ...step.featureGates,
      ...Object.fromEntries(gates.map((gate) => [gate, true])),
    }
    return (await scene.attempt({ step: { featureGates } }))!.accepted
  }
  let gates = release.consultedGates
    .filter((gate) => !release.enabled(gate) && !gateProblem(gate, true, release.minor))
    .sort()
  if (gates.length === 0 || !(await passesWith(gates))) return []
  while (gates.length > 1) {
    const half = gates.slice(0, gates.length / 2)
    gates = (await passesWith(half)) ? half : gates.slice(half.length)
  }
  const action = await scene.offer('Turn it on', { featureGates: { [gates[0]!]: true } })
  return action
    ? [hint(undefined, [`With the feature gate ${code(gates[0]!)} on, this write is accepted.`], action)]
    : []
}
