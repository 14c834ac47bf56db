// Changes of the release and the gates, for the whole scenario or as an upgrade at one step.
import { gateProblem, Release, varied } from '../../../src/workbench/gate-settings.ts'
import {
  NEWEST_RELEASE,
  type FeatureGates,
  type Scenario,
  type Step,
  type Variant,
} from '../../../src/workbench/light.ts'
import { editScenario, merged, unlessEmpty } from './edits.ts'
import { notify, useStore } from './store.ts'
import { currentStep, viewOf } from './view.ts'

/** Where a setting is made: for the whole scenario, or from the step with this index on. */
export type Scope = 'scenario' | number
type Settings = Pick<Step, 'kubernetes' | 'featureGates'>

export const settingsAt = (scenario: Scenario, scope: Scope): Settings =>
  scope === 'scenario' ? scenario : scenario.steps[scope]!

const settingsUpTo = (scenario: Scenario, scope: Scope): Settings[] => [
  scenario,
  ...scenario.steps.slice(0, scope === 'scenario' ? 0 : scope + 1),
]

/** The release in force there, without its gates. For one that we don't have, the newest. */
export function releaseAt(scenario: Scenario, scope: Scope): Release {
  try {
    return new Release(settingsUpTo(scenario, scope).findLast(({ kubernetes }) => kubernetes)!.kubernetes!)
  } catch {
    return new Release(NEWEST_RELEASE)
  }
}

/** The gates that were set before a scope, and still hold in it. */
export function gatesBefore(scenario: Scenario, scope: Scope): FeatureGates {
  const { minor } = releaseAt(scenario, scope)
  const earlier = settingsUpTo(scenario, scope).slice(0, -1)
  const gates = earlier.flatMap(({ featureGates = {} }) => Object.entries(featureGates))
  return Object.fromEntries(gates.filter(([gate, value]) => !gateProblem(gate, value, minor)))
}

const withSettings = (scenario: Scenario, scope: Scope, changes: Settings): Scenario =>
  scope === 'scenario'
    ? merged(scenario, changes)
    : { ...scenario, steps: scenario.steps.with(scope, merged(scenario.steps[scope]!, changes)) }

export function setGates(scope: Scope, gates: FeatureGates): void {
  const { featureGates, steps } = withSettings(useStore.getState().scenario, scope, {
    featureGates: unlessEmpty(gates),
  })
  editScenario({ featureGates, steps })
}

/** Sets aside the gates that their release doesn't take, and brings back those that it does. */
export function settleGates(given: Scenario = useStore.getState().scenario): void {
  let scenario = given
  const setAside: Record<string, FeatureGates> = {}
  const news: string[] = []
  for (const scope of ['scenario' as const, ...given.steps.keys()]) {
    const { minor, name } = releaseAt(given, scope)
    const { featureGates = {} } = settingsAt(given, scope)
    const kept: FeatureGates = {}
    for (const [gate, value] of Object.entries({ ...viewOf(given).setAside?.[scope], ...featureGates })) {
      const [problem, wasSet] = [gateProblem(gate, value, minor), Object.hasOwn(featureGates, gate)]
      if (problem) setAside[scope] = { ...setAside[scope], [gate]: value }
      else kept[gate] = value
      if (problem && wasSet)
        news.push(`${gate}=${value} is set aside until a release takes it: ${name} says "${problem}".`)
      if (!problem && !wasSet) news.push(`${gate}=${value} is in force again.`)
    }
    scenario = withSettings(scenario, scope, { featureGates: unlessEmpty(kept) })
  }
  const { kubernetes, featureGates, steps } = scenario
  editScenario({ kubernetes, featureGates, steps }, { setAside: unlessEmpty(setAside) })
  notify(news.length > 0 ? { tone: 'info', message: news.join(' ') } : undefined)
}

export const setRelease = (scope: Scope, kubernetes: string | undefined): void =>
  settleGates(withSettings(useStore.getState().scenario, scope, { kubernetes }))

/** Makes a hint's action, or one side of a comparison, the scenario's own. */
export function adoptVariant({ kubernetes, ...rest }: Variant): void {
  const at = currentStep(useStore.getState().scenario)
  if (kubernetes) {
    const upgrade = useStore.getState().scenario.steps.findLastIndex((one, index) => index <= at && one.kubernetes)
    setRelease(upgrade < 0 ? 'scenario' : upgrade, kubernetes)
  }
  const { steps, featureGates, runtimeConfig, unknownKinds } = varied(useStore.getState().scenario, at, rest)
  editScenario({ steps, featureGates, runtimeConfig, unknownKinds })
}
