import type { ReactNode } from 'react'
import { lifeOf, type GateEntry } from '../../../src/workbench/gate-catalogue.ts'
import { gateNeeds, gateProblem } from '../../../src/workbench/gate-settings.ts'
import { Prose } from '../../ui/prose.tsx'

interface Props {
  gate: GateEntry
  minor: number
  isOn: boolean
  isChanged: boolean
  /** The index of the step that set it, if that comes after the panel's scope. */
  fromStep: number | undefined
  /** What switching it would do to the result that is showing. */
  change: string | undefined
  onSwitch: (value: boolean) => void
  onCompare: () => void
}

export function GateRow({ gate, minor, isOn, isChanged, fromStep, change, onSwitch, onCompare }: Props): ReactNode {
  const { name, state, affects, kinds } = gate
  const life = lifeOf(name, minor)
  const needs = state ? gateNeeds(name, minor) : []
  const isFixed = !state || state.locked
  return (
    <li className={isChanged ? 'gate changed' : 'gate'}>
      <label className="gate-name" title={gateProblem(name, !isOn, minor)}>
        <input type="checkbox" className="switch" checked={isOn} disabled={isFixed} onChange={() => onSwitch(!isOn)} />
        {name}
      </label>
      <p className="row gate-tags">
        {state && <span className="tag">{state.stage === 'ga' ? 'GA' : state.stage}</span>}
        {state && <span className="tag">default {state.default ? 'on' : 'off'}</span>}
        {isFixed && <span className="tag warn">{life.find(({ isCurrent }) => isCurrent)?.status}</span>}
        {isChanged && (
          <span className="tag accent">
            {fromStep === undefined ? 'changed' : `changed from step ${fromStep + 1} on`}
          </span>
        )}
        <span className="soft">{kinds.join(', ')}</span>
      </p>
      <p className={affects ? undefined : 'soft'}>{affects ? <Prose text={affects} /> : 'No modelled effect.'}</p>
      {needs.length > 0 && !isFixed && <p className="soft">Needs {needs.join(', ')}.</p>}
      {change && (
        <p className="gate-change">
          Would change this result: {change}.{' '}
          <button className="link" onClick={onCompare}>
            Compare off and on
          </button>
        </p>
      )}
      <ol className="gate-life" aria-label="Across releases">
        {life.map(({ releases, status, detail, isCurrent }) => (
          <li key={releases} className={status} aria-current={isCurrent}>
            {releases} {status === 'settable' ? `settable (${detail})` : status}
          </li>
        ))}
      </ol>
    </li>
  )
}

interface StageProps {
  name: string
  /** Absent while each gate keeps its own default. */
  value: boolean | undefined
  onSwitch: (value: boolean | undefined) => void
}

/** AllAlpha or AllBeta. Off is not the same as unset, so a switch wouldn't do. */
export function StageRow({ name, value, onSwitch }: StageProps): ReactNode {
  return (
    <li className={value === undefined ? 'gate stage-switch' : 'gate stage-switch changed'}>
      <label className="gate-name">
        {name}
        <select
          className="input push"
          aria-label={name}
          value={`${value ?? ''}`}
          onChange={({ target }) => onSwitch(target.value === '' ? undefined : target.value === 'true')}
        >
          <option value="">not set</option>
          <option>true</option>
          <option>false</option>
        </select>
      </label>
      <p>Sets every {name.replace('All', '').toLowerCase()} gate that isn't set by name.</p>
    </li>
  )
}
