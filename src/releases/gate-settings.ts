// The server's `--feature-gates`: what a set of switches comes to, and why a server would refuse it.
import { own } from '../values/json.ts'
import { gateDefault, gateNeeds, gatesWithNeeds, gateState, type GateStage } from './gates.ts'

export type FeatureGates = Record<string, boolean>

const COMPONENT_PREFIX = 'kube:'
/** The first release whose server takes a component's name before a gate's. */
const PREFIX_SINCE = 31
/** The switches that set every gate of a stage that has no switch of its own. */
const STAGE_SWITCHES: Partial<Record<GateStage, string>> = { alpha: 'AllAlpha', beta: 'AllBeta' }

/** `ImageVolume` for `kube:ImageVolume`. */
export const bareGateName = (name: string): string =>
  name.startsWith(COMPONENT_PREFIX) ? name.slice(COMPONENT_PREFIX.length) : name

/** Why the server wouldn't start with this one switch, whatever the others are. In its words. */
export function gateProblem(name: string, value: boolean, minor: number): string | undefined {
  const takesPrefix = minor >= PREFIX_SINCE
  const gate = takesPrefix ? bareGateName(name) : name
  if (takesPrefix && gate === name && name.includes(':')) return `component not registered: ${name.split(':')[0]}`
  if (Object.values(STAGE_SWITCHES).includes(gate)) return undefined
  const state = gateState(gate, minor)
  if (!state) return `unrecognized feature gate: ${gate}`
  if (state.locked && state.default !== value)
    return `cannot set feature gate ${gate} to ${value}, feature is locked to ${state.default}`
  return undefined
}

const switchOf = (gates: Readonly<FeatureGates>, name: string): boolean | undefined =>
  own(gates, name) ?? own(gates, COMPONENT_PREFIX + name)

/** Whether a gate is on: by its own switch, else by AllAlpha or AllBeta, else by default. */
export function gateValue(gate: string, gates: Readonly<FeatureGates>, minor: number): boolean {
  const state = gateState(gate, minor)
  const stageSwitch = state && STAGE_SWITCHES[state.stage]
  return switchOf(gates, gate) ?? (stageSwitch ? switchOf(gates, stageSwitch) : undefined) ?? gateDefault(gate, minor)
}

/** Each gate that is on, with the gates that it needs and that are off. */
function unmetNeeds(gates: Readonly<FeatureGates>, minor: number): { gate: string; missing: string[] }[] {
  const isOn = (gate: string): boolean => gateValue(gate, gates, minor)
  return gatesWithNeeds(minor)
    .filter(isOn)
    .map((gate) => ({ gate, missing: gateNeeds(gate, minor).filter((needed) => !isOn(needed)) }))
    .filter(({ missing }) => missing.length > 0)
}

/** Why the server wouldn't start with these switches, in its words. */
export function gatesProblem(gates: Readonly<FeatureGates>, minor: number): string | undefined {
  const names = Object.keys(gates)
  if (names.length === 0) return undefined
  const single = Object.entries(gates)
    .map(([name, value]) => gateProblem(name, value, minor))
    .find(Boolean)
  if (single) return single
  if (new Set(names.map((name) => name.startsWith(COMPONENT_PREFIX))).size > 1)
    return 'set kube feature gates with default empty prefix or kube: prefix consistently, do not mix use'
  const unmet = unmetNeeds(gates, minor).map(
    ({ gate, missing }) => `${gate} is enabled, but depends on features that are disabled: [${missing.join(' ')}]`,
  )
  return unmet.length > 1 ? `[${unmet.join(', ')}]` : unmet[0]
}

/**
 * The further switches with which the server would start; none if it does already. A gate that was switched on brings
 * those that it needs, and one that was switched off takes along those that need it. Of two switches that contradict
 * each other, the one that stands later in `gates` is kept.
 */
export function alsoNeeded(gates: Readonly<FeatureGates>, minor: number): FeatureGates {
  const prefix = Object.keys(gates).some((name) => name.startsWith(COMPONENT_PREFIX)) ? COMPONENT_PREFIX : ''
  // How firmly each gate is wanted as it is. A further switch is as firm as the one that called for it.
  const ranks = new Map(Object.keys(gates).map((name, index) => [bareGateName(name), index + 1]))
  const rankOf = (gate: string): number => {
    if (gateState(gate, minor)?.locked) return Infinity
    return ranks.get(gate) ?? (gateValue(gate, gates, minor) === gateDefault(gate, minor) ? -1 : 0)
  }
  const added: FeatureGates = {}
  // Needs form no cycle, and a gate is only ever switched by a firmer one, so this ends.
  for (;;) {
    const [unmet] = unmetNeeds({ ...gates, ...added }, minor)
    const needed = unmet?.missing[0]
    if (!unmet || !needed) return added
    const switchesOn = rankOf(unmet.gate) > rankOf(needed)
    const [changed, firmer] = switchesOn ? [needed, unmet.gate] : [unmet.gate, needed]
    added[prefix + changed] = switchesOn
    ranks.set(changed, rankOf(firmer))
  }
}

/** Switches that this release starts with, as for an upgrade to it: without those that it refuses, and with those that the rest need. */
export function usableGates(gates: Readonly<FeatureGates>, minor: number): FeatureGates {
  const bare = Object.entries(gates).map(([name, value]): [string, boolean] => [bareGateName(name), value])
  const kept = Object.fromEntries(bare.filter(([name, value]) => !gateProblem(name, value, minor)))
  return { ...kept, ...alsoNeeded(kept, minor) }
}
