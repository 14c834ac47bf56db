// Changes of the release and the server's flags, for the whole scenario or as an upgrade at one step.
import { fitFlags, STAGE_SWITCHES, variedWithNotes, withBareNames } from '../../../src/workbench/flag-changes.ts'
import { gateValue, Release, usableGates } from '../../../src/workbench/gate-settings.ts'
import {
  DEFAULT_RELEASE,
  type FeatureGates,
  type Scenario,
  type Step,
  type Variant,
} from '../../../src/workbench/light.ts'
import { notify } from '../notices.ts'
import { editScenario, merged, unlessEmpty } from './edits.ts'
import { useStore } from './store.ts'
import { currentStep } from './view.ts'

/** Where a setting is made: for the whole scenario, or from the step with this index on. */
export type Scope = 'scenario' | number
type Settings = Pick<Step, 'kubernetes' | 'featureGates'>

export const settingsAt = (scenario: Scenario, scope: Scope): Settings =>
  scope === 'scenario' ? scenario : (scenario.steps[scope] ?? {})

const settingsUpTo = (scenario: Scenario, scope: Scope): Settings[] => [
  scenario,
  ...scenario.steps.slice(0, scope === 'scenario' ? 0 : scope + 1),
]

/** The release in force there, without its gates. For one that we don't have, the default. */
export function releaseAt(scenario: Scenario, scope: Scope): Release {
  try {
    return new Release(settingsUpTo(scenario, scope).findLast(({ kubernetes }) => kubernetes)?.kubernetes ?? '')
  } catch {
    return new Release(DEFAULT_RELEASE)
  }
}

/** The gates that were set before a scope, and still hold in it. */
export function gatesBefore(scenario: Scenario, scope: Scope): FeatureGates {
  const earlier = settingsUpTo(scenario, scope).slice(0, -1)
  const gates = earlier.flatMap(({ featureGates = {} }) => Object.entries(featureGates))
  return usableGates(Object.fromEntries(gates), releaseAt(scenario, scope).minor)
}

export const gatesSetAt = (scenario: Scenario, scope: Scope): FeatureGates =>
  withBareNames(settingsAt(scenario, scope).featureGates ?? {})

export const gatesInForce = (scenario: Scenario, scope: Scope): FeatureGates => ({
  ...gatesBefore(scenario, scope),
  ...gatesSetAt(scenario, scope),
})

const withSettings = (scenario: Scenario, scope: Scope, changes: Settings): Scenario =>
  scope === 'scenario'
    ? merged(scenario, changes)
    : { ...scenario, steps: scenario.steps.map((step, index) => (index === scope ? merged(step, changes) : step)) }

const without = (gates: FeatureGates, names: string[]): FeatureGates =>
  Object.fromEntries(Object.entries(gates).filter(([name]) => !names.includes(name)))

/** Takes gates out of a scope, and out of the steps that override it up to the submitted one, and puts others in. */
export function replaceGates(scope: Scope, names: string[], switches: FeatureGates): void {
  let { scenario } = useStore.getState()
  const overriding = scope === 'scenario' ? [...scenario.steps.keys()].slice(0, currentStep(scenario) + 1) : []
  for (const index of overriding.filter((one) => settingsAt(scenario, one).featureGates))
    scenario = withSettings(scenario, index, { featureGates: unlessEmpty(without(gatesSetAt(scenario, index), names)) })
  const { featureGates, steps } = withSettings(scenario, scope, {
    featureGates: unlessEmpty({ ...without(gatesSetAt(scenario, scope), names), ...switches }),
  })
  editScenario({ featureGates, steps })
}

/** Of new switches, those that the gates wouldn't have anyway. The rest would only clutter the flag. */
export function switchesThatCount(scenario: Scenario, scope: Scope, switches: FeatureGates): FeatureGates {
  const others = { ...gatesBefore(scenario, scope), ...without(gatesSetAt(scenario, scope), Object.keys(switches)) }
  const { minor } = releaseAt(scenario, scope)
  const stages = Object.fromEntries(Object.entries(switches).filter(([name]) => STAGE_SWITCHES.includes(name)))
  const counts = (name: string, value: boolean): boolean =>
    STAGE_SWITCHES.includes(name) || gateValue(name, { ...others, ...stages }, minor) !== value
  return Object.fromEntries(Object.entries(switches).filter(([name, value]) => counts(name, value)))
}

function adopt({ scenario, notes }: { scenario: Scenario; notes: string[] }): void {
  const { kubernetes, featureGates, runtimeConfig, unknownKinds, steps, view } = scenario
  editScenario({ kubernetes, featureGates, runtimeConfig, unknownKinds, steps, view })
  notify(notes.length > 0 ? { tone: 'info', message: notes.join(' ') } : undefined)
}

/** Sets aside the flags that their release doesn't take, and brings back those that it does. */
export const settleGates = (given: Scenario = useStore.getState().scenario): void => adopt(fitFlags(given))

export const setRelease = (scope: Scope, kubernetes: string | undefined): void =>
  settleGates(withSettings(useStore.getState().scenario, scope, { kubernetes }))

/** Makes a hint's action, or one side of a comparison, the scenario's own: just as it was tried. */
export function adoptVariant(variant: Variant, step?: number): void {
  const { scenario } = useStore.getState()
  adopt(variedWithNotes(scenario, step ?? currentStep(scenario), variant))
}

/** Every gate, API and range goes back to the release's default. */
export function resetFlags(): void {
  const { steps } = useStore.getState().scenario
  editScenario(
    {
      featureGates: undefined,
      runtimeConfig: undefined,
      serviceCIDRs: undefined,
      nodePortRange: undefined,
      steps: steps.map((step) => merged(step, { featureGates: undefined })),
    },
    { setAside: undefined },
  )
}
