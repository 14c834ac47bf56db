import type { ReactNode } from 'react'
import { lifeOf, type GateEntry } from '../../../src/workbench/gate-catalogue.ts'
import { gateProblem } from '../../../src/workbench/gate-settings.ts'
import { Prose } from '../../ui/prose.tsx'

interface Props {
  gate: GateEntry
  minor: number
  isOn: boolean
  isChanged: boolean
  /** What switching it would do to the result that is showing. */
  change: string | undefined
  onSwitch: (value: boolean) => void
  onCompare: () => void
}

export function GateRow({ gate, minor, isOn, isChanged, change, onSwitch, onCompare }: Props): ReactNode {
  const { name, state, affects, kinds } = gate
  const life = lifeOf(name, minor)
  const isFixed = !state || state.locked
  return (
    <li className={isChanged ? 'gate changed' : 'gate'}>
      <label className="gate-name" title={gateProblem(name, !isOn, minor)}>
        <input
          type="checkbox"
          className="switch"
          checked={Boolean(state) && isOn}
          disabled={isFixed}
          onChange={() => onSwitch(!isOn)}
        />
        {name}
      </label>
      <p className="row gate-tags">
        {state && <span className="tag">{state.stage === 'ga' ? 'GA' : state.stage}</span>}
        {state && <span className="tag">default {state.default ? 'on' : 'off'}</span>}
        {isFixed && <span className="tag warn">{life.find(({ isCurrent }) => isCurrent)!.status}</span>}
        {isChanged && <span className="tag accent">changed</span>}
        <span className="soft">{kinds.join(', ')}</span>
      </p>
      <p className={affects ? undefined : 'soft'}>{affects ? <Prose text={affects} /> : 'No modelled effect.'}</p>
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
