// Fits a scenario's gates and APIs to its releases. What a release refuses waits in `view.setAside` for one that takes it.
import { alsoNeeded, bareGateName, gateProblem, usableGates, type FeatureGates } from '../releases/gate-settings.ts'
import { offeredRelease, type OfferedRelease } from '../releases/offered.ts'
import { runtimeConfigProblem } from '../releases/runtime-config.ts'
import type { Scenario, Step } from '../scenario/scenario.ts'

type Switches = Record<string, boolean>

export interface FittedScenario {
  scenario: Scenario
  /** A sentence for each switch that was set aside, brought back or added. */
  notes: string[]
}

/** Among the switches that are set aside, those of `--runtime-config`. */
export const isApiKey = (name: string): boolean => name.includes('/')

export const withBareNames = (gates: FeatureGates): FeatureGates =>
  Object.fromEntries(Object.entries(gates).map(([name, value]) => [bareGateName(name), value]))

const unlessEmpty = <T extends object>(value: T): T | undefined => (Object.keys(value).length > 0 ? value : undefined)

const entriesOf = (value: unknown): [string, unknown][] =>
  typeof value === 'object' && value !== null ? Object.entries(value) : []

/** A scenario's `view` comes from a link and is unchecked. `scope` is `scenario` or a step's index. */
function setAsideIn({ view }: Scenario, scope: string, isWanted: (name: string) => boolean): Switches {
  const [, switches] = entriesOf(view?.setAside).find(([key]) => key === scope) ?? []
  const wanted = entriesOf(switches).filter(([name, value]) => typeof value === 'boolean' && isWanted(name))
  return Object.fromEntries(wanted.map(([name, value]) => [name, value === true]))
}

function releaseNamed(name: string): OfferedRelease | undefined {
  try {
    return offeredRelease(name)
  } catch {
    return undefined
  }
}

interface Sorted {
  kept: Switches
  setAside: Switches
  notes: string[]
}

function sortSwitches(given: Switches, waiting: Switches, { name: release, minor }: OfferedRelease): Sorted {
  const sorted: Sorted = { kept: {}, setAside: {}, notes: [] }
  for (const [name, value] of Object.entries({ ...waiting, ...given })) {
    const isApi = isApiKey(name) || name === 'v1'
    const problem = isApi ? runtimeConfigProblem(name, minor) : gateProblem(name, value, minor)
    const wasInForce = Object.hasOwn(given, name)
    sorted[problem ? 'setAside' : 'kept'][name] = value
    if (problem && wasInForce)
      sorted.notes.push(`${name}=${value} is set aside until a release takes it: ${release} says "${problem}".`)
    if (!problem && !wasInForce) sorted.notes.push(`${name}=${value} is in force again.`)
  }
  return sorted
}

/** A scenario that names a release that we don't have is fitted as far as the step that does. */
export function fitFlags(given: Scenario): FittedScenario {
  const notes: string[] = []
  const setAside: Record<string, Switches> = {}
  let release = releaseNamed(given.kubernetes)
  let inForce: FeatureGates = {}
  if (!release) return { scenario: given, notes }

  function take(sorted: Sorted, scope: string): Switches {
    notes.push(...sorted.notes)
    if (unlessEmpty(sorted.setAside)) setAside[scope] = { ...setAside[scope], ...sorted.setAside }
    return sorted.kept
  }

  function withFittedGates<T extends Scenario | Step>(settings: T, scope: string): T {
    if (settings.kubernetes) release = releaseNamed(settings.kubernetes)
    if (!release) return settings
    const waiting = setAsideIn(given, scope, (name) => !isApiKey(name))
    const kept = take(sortSwitches(withBareNames(settings.featureGates ?? {}), waiting, release), scope)
    const inherited = Object.entries(usableGates(inForce, release.minor)).filter(([name]) => !Object.hasOwn(kept, name))
    const wanted = { ...Object.fromEntries(inherited), ...kept }
    const needed = alsoNeeded(wanted, release.minor)
    for (const [name, value] of Object.entries(needed))
      notes.push(`${name}=${value} is set too: ${release.name} wouldn't start otherwise.`)
    inForce = { ...wanted, ...needed }
    return { ...settings, featureGates: unlessEmpty({ ...kept, ...needed }) }
  }

  const apis = sortSwitches(given.runtimeConfig ?? {}, setAsideIn(given, 'scenario', isApiKey), release)
  const runtimeConfig = unlessEmpty(take(apis, 'scenario'))
  const scenario = withFittedGates(given, 'scenario')
  const steps = given.steps.map((step, index) => withFittedGates(step, `${index}`))
  const { setAside: _outdated, ...otherView } = given.view ?? {}
  const view = unlessEmpty({ ...otherView, ...(unlessEmpty(setAside) && { setAside }) })
  return { scenario: { ...scenario, runtimeConfig, steps, view }, notes }
}
