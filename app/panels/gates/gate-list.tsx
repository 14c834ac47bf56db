import { memo, useState, type ReactNode } from 'react'
import { STAGE_SWITCHES } from '../../../src/workbench/flag-changes.ts'
import { gatesOf, touches, type GateEntry } from '../../../src/workbench/gate-catalogue.ts'
import { gateValue } from '../../../src/workbench/gate-settings.ts'
import type { FeatureGates, Scenario } from '../../../src/workbench/light.ts'
import { useAnswerAbout } from '../../state/answers/use-answer.ts'
import { gatesInForce, gatesSetAt, releaseAt, type Scope } from '../../state/scenario/releases.ts'
import { isConcealed, useStore } from '../../state/scenario/store.ts'
import { currentStep } from '../../state/scenario/view.ts'
import { isLarge, openComparison } from '../compare/strips.tsx'
import { ApiRow, apisOf } from './api-rows.tsx'
import { GateRow, StageRow } from './gate-row.tsx'
import { switchGate } from './switching.ts'

const MOST_FOUND = 40

interface GroupProps<T> {
  title: string
  items: T[]
  startsOpen?: boolean
  rowOf: (item: T) => ReactNode
}

/** A long group renders its rows only while it is open. */
function Group<T>({ title, items, startsOpen = false, rowOf }: GroupProps<T>): ReactNode {
  const [isOpen, setOpen] = useState(startsOpen)
  if (items.length === 0) return null
  return (
    <details className="gate-group" open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary className="caption">
        {title} ({items.length})
      </summary>
      {isOpen && <ul>{items.map(rowOf)}</ul>}
    </details>
  )
}

/** All that the rows show. */
interface Shown {
  scope: Scope
  search: string
  release: string
  minor: number
  /** The switches in force at the submitted step. */
  gates: FeatureGates
  /** Where each switch was made: in the scope, or in a step that overrides it. */
  setAt: Record<string, Scope>
  runtimeConfig: Record<string, boolean>
  /** That of the scenario's own release, which the APIs are set for. */
  apiMinor: number
  kinds: string[]
  /** What switching a gate would do to the result. */
  changes: Record<string, string>
}

function Groups(shown: Shown): ReactNode {
  const { scope, search, release, minor, gates, setAt, runtimeConfig, apiMinor, kinds, changes } = shown
  // Only gates that were set when the panel opened move to the top, so that no row moves from under the pointer.
  const [setAtFirst] = useState(() => new Set(Object.keys(setAt)))
  const isRelevant = (gate: GateEntry): boolean => touches(gate, kinds) || setAtFirst.has(gate.name)

  const gateRow = (gate: GateEntry): ReactNode => {
    const { name } = gate
    const where = setAt[name]
    return (
      <GateRow
        key={name}
        gate={gate}
        minor={minor}
        isOn={gates[name] ?? (gate.state !== undefined && gateValue(name, gates, minor))}
        isChanged={where !== undefined}
        fromStep={where === scope || where === 'scenario' ? undefined : where}
        change={changes[name]}
        onSwitch={(value) => switchGate(scope, name, value)}
        onCompare={() => openComparison({ featureGates: { [name]: false } }, { featureGates: { [name]: true } })}
      />
    )
  }
  const stageRow = (name: string): ReactNode => (
    <StageRow key={name} name={name} value={gates[name]} onSwitch={(value) => switchGate(scope, name, value)} />
  )
  const apis = apisOf(runtimeConfig, apiMinor)
  const apiRow = (api: (typeof apis)[number]): ReactNode => (
    <ApiRow key={api.groupVersion} api={api} config={runtimeConfig} />
  )

  const all = gatesOf(minor)
  if (search) {
    const words = search.toLowerCase().split(/\s+/)
    const matches = (...texts: (string | undefined)[]): boolean =>
      words.every((word) => texts.join(' ').toLowerCase().includes(word))
    const isModelled = ({ state, affects }: GateEntry): number => Number(Boolean(state && affects))
    const found = all
      .filter((gate) => matches(gate.name, gate.affects, ...gate.kinds))
      .sort((one, other) => isModelled(other) - isModelled(one))
    const rows = [
      ...STAGE_SWITCHES.filter((name) => matches(name)).map(stageRow),
      ...found.slice(0, MOST_FOUND).map(gateRow),
      ...apis.filter((api) => matches(api.groupVersion, ...api.kinds, 'runtime-config')).map(apiRow),
    ]
    return (
      <>
        <ul>{rows}</ul>
        {rows.length === 0 && <p className="empty">No release has such a gate.</p>}
        {found.length > MOST_FOUND && <p className="empty">{found.length - MOST_FOUND} more match.</p>}
      </>
    )
  }
  const isLocked = ({ state }: GateEntry): number => Number(state?.locked)
  const known = all.filter(({ state }) => state).sort((one, other) => isLocked(one) - isLocked(other))
  const others = known.filter((gate) => !isRelevant(gate))
  const hasStageSwitch = STAGE_SWITCHES.some((name) => setAtFirst.has(name))
  const hasApis = Object.keys(runtimeConfig).length > 0
  return (
    <>
      <Group title="APIs that are off by default" items={apis} rowOf={apiRow} startsOpen={hasApis} />
      <Group title="Whole stages" items={STAGE_SWITCHES} rowOf={stageRow} startsOpen={hasStageSwitch} />
      <Group title="For the kinds in this scenario" items={known.filter(isRelevant)} rowOf={gateRow} startsOpen />
      <Group title="For other kinds" items={others.filter(({ affects }) => affects)} rowOf={gateRow} startsOpen />
      <Group
        title={`Not in ${release}`}
        items={all.filter(({ state, affects }) => !state && affects)}
        rowOf={gateRow}
      />
      <Group
        title="Accepted, with no modelled effect"
        items={others.filter(({ affects }) => !affects)}
        rowOf={gateRow}
      />
    </>
  )
}

/** A keystroke in an editor must not render a hundred rows anew. */
const SteadyGroups = memo(Groups, (before, after) => JSON.stringify(before) === JSON.stringify(after))

/** A step's own switch overrides the scenario's, and the row must show what is in force. */
function switchesShown(scenario: Scenario, scope: Scope): Pick<Shown, 'gates' | 'setAt'> {
  const overriding = scope === 'scenario' ? [...scenario.steps.keys()].slice(0, currentStep(scenario) + 1) : []
  const gates = gatesInForce(scenario, scope)
  const setAt: Shown['setAt'] = {}
  for (const where of [scope, ...overriding])
    for (const [name, value] of Object.entries(gatesSetAt(scenario, where))) {
      gates[name] = value
      setAt[name] = where
    }
  return { gates, setAt }
}

export function GateList({ scope, search }: { scope: Scope; search: string }): ReactNode {
  const scenario = useStore((state) => state.scenario)
  const shown = useStore((state) => state.shown)
  const isHidden = useStore(isConcealed)
  const [isAsked, setAsked] = useState(false)
  const isHeldBack = isLarge(scenario) && !isAsked
  const { value: effects = [], failure } = useAnswerAbout(isHeldBack ? undefined : shown, 'gatesThatMatter', 'last')
  const { minor, name } = releaseAt(scenario, scope)
  const subjects = shown?.report.steps.flatMap(({ verdicts }) => verdicts.map(({ subject }) => subject)) ?? []
  return (
    <>
      {isHeldBack && (
        <p className="padded">
          <button className="link small" onClick={() => setAsked(true)}>
            Try each gate on this large scenario
          </button>
        </p>
      )}
      {failure && (
        <p className="empty">No gate is marked, as they couldn't be tried on this result. {failure.message}</p>
      )}
      <SteadyGroups
        scope={scope}
        search={search}
        release={name}
        minor={minor}
        {...switchesShown(scenario, scope)}
        runtimeConfig={scenario.runtimeConfig ?? {}}
        apiMinor={releaseAt(scenario, 'scenario').minor}
        kinds={[...new Set(subjects.map((subject) => subject.replace(/\/.*/s, '')))]}
        changes={Object.fromEntries(isHidden || isHeldBack ? [] : effects.map(({ gate, change }) => [gate, change]))}
      />
    </>
  )
}
