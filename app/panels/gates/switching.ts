// Sets gates and pasted flags, and keeps what the panel has to say about those that it didn't set.
import { create } from 'zustand'
import { alsoNeeded, gatesProblem, wholeRuntimeConfigProblem } from '../../../src/workbench/gate-settings.ts'
import type { FeatureGates, Scenario } from '../../../src/workbench/light.ts'
import { flagValueOf, partByNeeds, readServerFlags, type ServerFlags } from '../../../src/workbench/server-flags.ts'
import { editScenario, unlessEmpty } from '../../state/scenario/edits.ts'
import {
  gatesBefore,
  gatesInForce,
  gatesSetAt,
  releaseAt,
  replaceGates,
  switchesThatCount,
  type Scope,
} from '../../state/scenario/releases.ts'
import { useStore, type State } from '../../state/scenario/store.ts'

/** Switches that a server only starts with if others go along. */
export interface Dependency {
  scope: Scope
  /** The gates that the reader set, or set back to their default. */
  names: string[]
  wanted: FeatureGates
  needed: FeatureGates
  /** In the server's words. */
  problem: string
}

interface Feedback {
  leftOut?: ServerFlags['leftOut']
  /** The pasted text held none of the flags. */
  foundNothing?: boolean
  dependency?: Dependency
}

export const useFeedback = create<Feedback>(() => ({}))

export const tell = (feedback: Feedback): void => useFeedback.setState(feedback, true)

const flagsOf = ({ opened, scenario }: State): string =>
  JSON.stringify([opened, ...[scenario, ...scenario.steps].map((one) => [one.kubernetes, one.featureGates])])

// What was said holds for one scenario, on one release, with one set of gates.
useStore.subscribe((state, before) => {
  if (state.scenario !== before.scenario && unlessEmpty(useFeedback.getState()) && flagsOf(state) !== flagsOf(before))
    tell({})
})

function dependencyOf(scenario: Scenario, scope: Scope, names: string[], wanted: FeatureGates): Dependency | undefined {
  const { minor } = releaseAt(scenario, scope)
  const own = Object.entries(gatesSetAt(scenario, scope)).filter(([name]) => !names.includes(name))
  const inherited = Object.entries(gatesBefore(scenario, scope)).filter(([name]) => !Object.hasOwn(wanted, name))
  // The wanted switches go last, which makes the others give way to them.
  const gates = { ...Object.fromEntries([...inherited, ...own]), ...wanted }
  const needed = alsoNeeded(gates, minor)
  const problem = unlessEmpty(needed) && gatesProblem(gates, minor)
  return problem ? { scope, names, wanted, needed, problem } : undefined
}

function setSwitches(scope: Scope, names: string[], switches: FeatureGates): void {
  replaceGates(scope, names, switchesThatCount(useStore.getState().scenario, scope, switches))
  tell({})
}

export const switchAll = ({ scope, names, wanted, needed }: Dependency): void =>
  setSwitches(scope, [...names, ...Object.keys(needed)], { ...wanted, ...needed })

/** Without a value the gate goes back to its default. If other gates would have to follow, that is offered first. */
export function switchGate(scope: Scope, name: string, value: boolean | undefined): void {
  const wanted = value === undefined ? {} : { [name]: value }
  const dependency = dependencyOf(useStore.getState().scenario, scope, [name], wanted)
  if (dependency) tell({ dependency })
  else setSwitches(scope, [name], wanted)
}

/** Sets all that fits, and tells of the rest. False if nothing did. */
export function takeFlags(scope: Scope, text: string): boolean {
  const { scenario } = useStore.getState()
  const { minor } = releaseAt(scenario, scope)
  const { gates, runtimeConfig, ranges, leftOut } = readServerFlags(text, minor)
  const { fitting, needy } = partByNeeds(gatesInForce(scenario, scope), gates, minor)
  const apis = { ...scenario.runtimeConfig, ...runtimeConfig }
  const apiProblem =
    unlessEmpty(runtimeConfig) && wholeRuntimeConfigProblem(apis, releaseAt(scenario, 'scenario').minor)
  if (apiProblem) leftOut.push({ entry: flagValueOf(runtimeConfig), problem: apiProblem })
  const changes = { ...ranges, ...(unlessEmpty(runtimeConfig) && !apiProblem && { runtimeConfig: apis }) }
  if (unlessEmpty(fitting)) replaceGates(scope, Object.keys(fitting), fitting)
  if (unlessEmpty(changes)) editScenario(changes)
  const dependency = unlessEmpty(needy) && dependencyOf(useStore.getState().scenario, scope, Object.keys(needy), needy)
  const isTaken = Boolean(unlessEmpty(gates) ?? unlessEmpty(changes))
  tell({ leftOut, dependency, foundNothing: !isTaken && leftOut.length === 0 })
  return isTaken
}
