// A feature gate that would let a refused write pass.
import { alsoNeeded, gateProblem, type FeatureGates } from '../../../releases/gate-settings.ts'
import type { Variant } from '../../variant.ts'
import { code } from '../../words.ts'
import { hint } from '../advice.ts'
import type { Facts } from '../facts.ts'
import type { Rule } from '../rule.ts'

/** Up to so many gates are tried one by one. More are turned on at once and then halved. */
const FEW = 3

/** The switches for some gates, and for those that they need. */
function switchesFor({ write: { release } }: Facts, gates: string[]): FeatureGates {
  const switches = Object.fromEntries(gates.map((gate) => [gate, true]))
  const others = Object.entries(release.gates).filter(([gate]) => !gates.includes(gate))
  return { ...switches, ...alsoNeeded({ ...Object.fromEntries(others), ...switches }, release.minor) }
}

export const turningOn = (facts: Facts, gate: string): Variant => ({ featureGates: switchesFor(facts, [gate]) })

export const liftedByGate: Rule = {
  id: 'releases/gate',
  applies: ({ write: { refusal, release }, isCustom }) =>
    Boolean(refusal?.errors.some(({ type }) => type !== 'FieldValueRequired' && type !== 'FieldValueDuplicate')) &&
    // Other gates mean compiling a CRD again, which is worth it only where one of its own may be off.
    !(isCustom && release.since(30) && Object.keys(release.gates).length === 0),
  async explain(situation) {
    const { step, write } = situation
    const { release } = write
    // Setting gates on the step alone spares a replay of the earlier ones.
    const withOn = (gates: string[]): Variant => ({
      step: { featureGates: { ...step.featureGates, ...switchesFor(situation, gates) } },
    })
    const passesWith = async (gates: string[]): Promise<boolean> =>
      Boolean((await situation.attempt(withOn(gates)))?.accepted)
    const areOff = (gates: string[] = []): string[] =>
      gates.filter((gate) => !release.enabled(gate) && !gateProblem(gate, true, release.minor)).sort()
    if (areOff(release.consultedGates).length === 0) return []
    // A release that has played only this step has been asked only about the gates that bear on it.
    let gates = areOff((await situation.attempt(withOn([])))?.release.consultedGates)
    if (gates.length === 0 || (gates.length > FEW && !(await passesWith(gates)))) return []
    while (gates.length > FEW) {
      const half = gates.slice(0, gates.length / 2)
      gates = (await passesWith(half)) ? half : gates.slice(half.length)
    }
    for (const gate of gates) {
      const action = (await passesWith([gate])) && (await situation.offer('Turn it on', turningOn(situation, gate)))
      if (action) return [hint(undefined, [`With the feature gate ${code(gate)} on, this write is accepted.`], action)]
    }
    return []
  },
}
