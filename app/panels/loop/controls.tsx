import { useState, type ReactNode } from 'react'
import { OFFERED_RELEASES, VERB_TABLE } from '../../../src/workbench/light.ts'
import type { LoopSettings, Rival } from '../../../src/workbench/light-views.ts'
import { useStore } from '../../state/scenario/store.ts'
import { submittedStep } from '../../state/scenario/edits.ts'
import { Field } from '../../ui/field.tsx'
import { editLoop, patternText } from './settings.ts'

const COMPARISONS = {
  whole: 'the whole object',
  defaulted: 'after defaults',
  'only-set': 'only set fields',
  none: 'nothing',
}
const WRITES = {
  update: VERB_TABLE.put.label,
  'raw-apply': VERB_TABLE['raw-apply'].label,
  'server-side-apply': VERB_TABLE['server-side-apply'].label,
  apply: VERB_TABLE.apply.label,
}
const RIVALS = {
  '': 'none',
  autoscaler: 'an autoscaler',
  operator: 'another operator',
  'api-server': 'another API server',
}

interface ChoiceProps<T extends string> {
  label: string
  value: T
  options: Record<T, string>
  onChange: (value: T) => void
}

function Choice<T extends string>({ label, value, options, onChange }: ChoiceProps<T>): ReactNode {
  return (
    <Field label={label}>
      <select className="input" value={value} onChange={({ target }) => onChange(target.value as T)}>
        {Object.entries<string>(options).map(([key, text]) => (
          <option key={key} value={key}>
            {text}
          </option>
        ))}
      </select>
    </Field>
  )
}

interface ListProps {
  label: string
  help: string
  lines: string[]
  onChange: (lines: string[]) => void
}

const filled = (text: string): string[] =>
  text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)

/** One entry a line. What is being typed stays as it is for as long as it means the same. */
function LineList({ label, help, lines, onChange }: ListProps): ReactNode {
  const [typed, setTyped] = useState('')
  const value = filled(typed).join('\n') === lines.join('\n') ? typed : lines.join('\n')
  const edit = (text: string): void => {
    setTyped(text)
    onChange(filled(text))
  }
  return (
    <Field label={label} help={help}>
      <textarea
        className="input"
        spellCheck={false}
        rows={Math.max(1, value.split('\n').length)}
        value={value}
        onChange={({ target }) => edit(target.value)}
      />
    </Field>
  )
}

function firstRival(type: keyof typeof RIVALS): Rival | undefined {
  const { scenario } = useStore.getState()
  if (type === 'autoscaler') return { type, replicas: 5 }
  if (type === 'operator') return { type, desired: submittedStep(scenario).submitted }
  return type ? { type, kubernetes: scenario.kubernetes === '1.16' ? '1.17' : '1.16', guard: true } : undefined
}

function RivalControls({ rival }: { rival: Rival }): ReactNode {
  if (rival.type === 'autoscaler')
    return (
      <Field label="Its replicas">
        <input
          className="input"
          type="number"
          min={0}
          defaultValue={rival.replicas}
          onChange={({ target }) => target.value && editLoop({ rival: { ...rival, replicas: target.valueAsNumber } })}
        />
      </Field>
    )
  if (rival.type === 'operator')
    return (
      <div className="loop-wide">
        <Field label="Its manifest" help="It compares and writes only the fields that it sets.">
          <textarea
            className="input"
            spellCheck={false}
            rows={6}
            value={rival.desired}
            onChange={({ target }) => editLoop({ rival: { ...rival, desired: target.value } })}
          />
        </Field>
      </div>
    )
  const releases = Object.fromEntries(OFFERED_RELEASES.map(({ name }) => [name, name]))
  const { guard = true } = rival
  return (
    <>
      <Choice
        label="Its release"
        value={rival.kubernetes}
        options={releases}
        onChange={(kubernetes) => editLoop({ rival: { ...rival, kubernetes } })}
      />
      <label className="check">
        <input type="checkbox" checked={guard} onChange={() => editLoop({ rival: { ...rival, guard: !guard } })} />
        Once a generation
      </label>
    </>
  )
}

const unlessNone = <T,>(items: T[]): T[] | undefined => (items.length > 0 ? items : undefined)

function matchOf(line: string): { list: string; key: string } {
  const [list = '', ...key] = line.split(' by ')
  return { list, key: key.join(' by ') }
}

export function Controls({ settings }: { settings: LoopSettings }): ReactNode {
  const { compare, write = 'update', rival, trustLive = [], matchBy = [] } = settings
  const [startsOpen] = useState(trustLive.length + matchBy.length > 0)
  const count = trustLive.length + matchBy.length
  return (
    <div className="loop-controls">
      <Choice
        label="It compares"
        value={compare}
        options={COMPARISONS}
        onChange={(value) => editLoop({ compare: value })}
      />
      <Choice label="It writes by" value={write} options={WRITES} onChange={(value) => editLoop({ write: value })} />
      <Choice
        label="Second writer"
        value={rival?.type ?? ''}
        options={RIVALS}
        onChange={(type) => editLoop({ rival: firstRival(type) })}
      />
      {rival && <RivalControls rival={rival} />}
      <details className="loop-wide" open={startsOpen}>
        <summary className="caption">Exceptions{count > 0 && ` (${count})`}</summary>
        <div className="stack">
          <LineList
            label="Trust the live value at"
            help="A path a line: spec.template.spec.containers[name=app].image"
            lines={trustLive.map(patternText)}
            onChange={(lines) => editLoop({ trustLive: unlessNone(lines) })}
          />
          <LineList
            label="Match a list by a key"
            help="A list a line: spec.template.spec.tolerations by key"
            lines={matchBy.map(({ list, key }) => (key ? `${patternText(list)} by ${key}` : patternText(list)))}
            onChange={(lines) => editLoop({ matchBy: unlessNone(lines.map(matchOf)) })}
          />
        </div>
      </details>
    </div>
  )
}
