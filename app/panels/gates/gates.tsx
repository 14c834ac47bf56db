import { useEffect, useRef, useState, type ReactNode } from 'react'
import { readGateFlag } from '../../../src/workbench/gate-catalogue.ts'
import { editView, unlessEmpty } from '../../state/scenario/edits.ts'
import { releaseAt, setGates, settingsAt, type Scope } from '../../state/scenario/releases.ts'
import { useStore, useView } from '../../state/scenario/store.ts'
import { currentStep } from '../../state/scenario/view.ts'
import { CopyButton } from '../../ui/copy-button.tsx'
import { Icon } from '../../ui/icon.tsx'
import { ClusterSettings } from './cluster-settings.tsx'
import { GateList } from './gate-list.tsx'
import './gates.css'

const flagOf = (gates: Record<string, boolean>): string =>
  Object.entries(gates)
    .map(([gate, value]) => `${gate}=${value}`)
    .join(',')

function close(): void {
  editView({ gates: undefined })
  document.getElementById('gates-button')?.focus()
}

export function Gates(): ReactNode {
  const scenario = useStore((state) => state.scenario)
  const step = currentStep(scenario)
  const [isUpgrade, setUpgrade] = useState(
    Boolean(scenario.steps[step]!.featureGates ?? scenario.steps[step]!.kubernetes),
  )
  const [text, setText] = useState('')
  const [problem, setProblem] = useState<string>()
  const panel = useRef<HTMLElement>(null)
  const scope: Scope = isUpgrade ? step : 'scenario'
  const { minor, name } = releaseAt(scenario, scope)
  const gates = settingsAt(scenario, scope).featureGates ?? {}
  const { [scope]: setAside, ...asideElsewhere } = useView('setAside') ?? {}
  const isFlag = text.includes('=')

  useEffect(() => {
    if (document.activeElement?.id === 'gates-button') panel.current?.focus()
  }, [])
  const takeFlag = (flag: string): void => {
    const read = readGateFlag(flag, minor)
    setProblem('problem' in read ? read.problem : undefined)
    setText('problem' in read ? flag : '')
    if ('gates' in read) setGates(scope, { ...gates, ...read.gates })
  }
  const reset = (): void => {
    setGates(scope, {})
    editView({ setAside: unlessEmpty(asideElsewhere) })
  }

  return (
    <section
      ref={panel}
      className="pane gates"
      aria-label="Feature gates"
      tabIndex={-1}
      onKeyDown={({ key }) => key === 'Escape' && close()}
    >
      <div className="bar">
        <h2>Feature gates</h2>
        <span className="soft">of {name}</span>
        <button className="button small push" disabled={!unlessEmpty(gates) && !setAside} onClick={reset}>
          Reset
        </button>
        <button className="button quiet small" onClick={close}>
          <Icon name="cross" label="Close" />
        </button>
      </div>
      <div className="stack gates-top">
        <div className="row">
          <input
            className="input"
            type="search"
            aria-label="Search the gates, or paste a flag"
            placeholder="Search, or paste --feature-gates=…"
            value={text}
            spellCheck={false}
            onChange={({ target }) => {
              setText(target.value)
              setProblem(undefined)
            }}
            onKeyDown={({ key }) => key === 'Enter' && isFlag && takeFlag(text)}
            onPaste={(event) => {
              const pasted = event.clipboardData.getData('text')
              if (!pasted.includes('=')) return
              event.preventDefault()
              takeFlag(pasted)
            }}
          />
          {isFlag && (
            <button className="button" onClick={() => takeFlag(text)}>
              Set
            </button>
          )}
        </div>
        {problem && (
          <p className="callout error" role="alert">
            The server wouldn't start: <code>{problem}</code>
          </p>
        )}
        {(step > 0 || isUpgrade) && (
          <label className="check small">
            <input type="checkbox" checked={isUpgrade} onChange={() => setUpgrade(!isUpgrade)} />
            Only from the submitted step on, as after an upgrade
          </label>
        )}
        {unlessEmpty(gates) && (
          <p className="command">
            <span className="words small">--feature-gates={flagOf(gates)}</span>
            <CopyButton compact label="Copy the flag" text={`--feature-gates=${flagOf(gates)}`} />
          </p>
        )}
        {setAside && (
          <p className="callout warning small">
            Set aside, as {name} doesn't take it: <code>{flagOf(setAside)}</code>
          </p>
        )}
      </div>
      <div className="pane-body">
        <GateList key={scope} scope={scope} search={isFlag ? '' : text.trim()} />
      </div>
      <ClusterSettings />
    </section>
  )
}
