// The same scenario with one thing changed, and what becomes of one write in it.
import type { Engine } from '../engine/engine.ts'
import type { Write } from '../engine/write.ts'
import { gateProblem, Release, type FeatureGates } from '../releases/release.ts'
import type { Scenario, Step } from '../scenario/scenario.ts'

/** Which write of a scenario is meant. A `Write` and an `Outcome` both serve. */
export interface Place {
  step: number
  document: number
}

export interface Variant {
  /** Laid over the write's step. */
  step?: Partial<Step>
  kubernetes?: string
  /** Laid over the gates in force. */
  featureGates?: FeatureGates
  /** Laid over the scenario's. */
  runtimeConfig?: Scenario['runtimeConfig']
  unknownKinds?: Scenario['unknownKinds']
}

const settable = (gates: FeatureGates, { minor }: Release): FeatureGates =>
  Object.fromEntries(Object.entries(gates).filter(([gate, value]) => !gateProblem(gate, value, minor)))

/**
 * A release or a gate is changed where the one in force at that step was set: in the last upgrade that names it, or
 * else for the whole scenario. Gates that the release wouldn't take are set aside.
 */
export function varied(scenario: Scenario, at: number, variant: Variant): Scenario {
  const steps = scenario.steps.map((step, index) => ({ ...step, ...(index === at && variant.step) }))
  const result = { ...scenario, steps }
  if (variant.runtimeConfig) result.runtimeConfig = { ...scenario.runtimeConfig, ...variant.runtimeConfig }
  if (variant.unknownKinds) result.unknownKinds = variant.unknownKinds
  const settings: Pick<Step, 'kubernetes' | 'featureGates'>[] = [result, ...steps]
  const earlier = settings.slice(0, at + 2)
  if (variant.kubernetes) earlier.findLast(({ kubernetes }) => kubernetes)!.kubernetes = variant.kubernetes
  for (const [gate, value] of Object.entries(variant.featureGates ?? {})) {
    const place = earlier.findLast(({ kubernetes, featureGates }) => kubernetes || featureGates?.[gate] !== undefined)!
    place.featureGates = { ...place.featureGates, [gate]: value }
  }
  if (!variant.kubernetes && !variant.featureGates) return result
  let release = new Release(result.kubernetes)
  for (const place of settings) {
    if (place.kubernetes) release = new Release(place.kubernetes)
    if (place.featureGates) place.featureGates = settable(place.featureGates, release)
  }
  return result
}

/** Where the variant has fewer writes, as when kubectl stops early, its last one. */
export async function tryVariant(engine: Engine, scenario: Scenario, place: Place, variant: Variant): Promise<Write> {
  const upToThere = { ...scenario, steps: scenario.steps.slice(0, place.step + 1) }
  const isTrial = variant.step?.submitted !== undefined
  const { writes } = (await engine.play(varied(upToThere, place.step, variant), isTrial)).at(-1)!
  return writes[place.document] ?? writes.at(-1)!
}
