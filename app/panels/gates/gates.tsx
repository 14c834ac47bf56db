import { useLayoutEffect, useRef, useState, type ReactNode } from 'react'
import { flagValueOf } from '../../../src/workbench/server-flags.ts'
import { editView, unlessEmpty } from '../../state/scenario/edits.ts'
import { gatesInForce, releaseAt, resetFlags, settingsAt, type Scope } from '../../state/scenario/releases.ts'
import { useStore, useView } from '../../state/scenario/store.ts'
import { currentStep } from '../../state/scenario/view.ts'
import { CopyButton } from '../../ui/copy-button.tsx'
import { Icon } from '../../ui/icon.tsx'
import { changedSettings } from './changed-settings.ts'
import { ClusterSettings } from './cluster-settings.tsx'
import { Feedback } from './feedback.tsx'
import { FlagBox, isFlag } from './flag-box.tsx'
import { GateList } from './gate-list.tsx'
import './gates.css'
import { tell } from './switching.ts'

function close(): void {
  editView({ gates: undefined })
  tell({})
  document.getElementById('gates-button')?.focus()
}

function Flag({
  name,
  switches,
  label,
}: {
  name: string
  switches: Record<string, boolean>
  label: string
}): ReactNode {
  if (!unlessEmpty(switches)) return null
  const flag = `--${name}=${flagValueOf(switches)}`
  return (
    <p className="command">
      <span className="words small gates-feedback">{flag}</span>
      <CopyButton compact label={label} text={flag} />
    </p>
  )
}

/** The flags of the server that answers the submitted step, and what waits for another release. */
function FlagsInForce(): ReactNode {
  const scenario = useStore((state) => state.scenario)
  const setAside = Object.entries(useView('setAside') ?? {})
  return (
    <>
      <Flag name="feature-gates" switches={gatesInForce(scenario, currentStep(scenario))} label="Copy the flag" />
      <Flag name="runtime-config" switches={scenario.runtimeConfig ?? {}} label="Copy the flag for the APIs" />
      {setAside.map(([scope, switches]) => (
        <p key={scope} className="callout warning small">
          Set aside, as {releaseAt(scenario, scope === 'scenario' ? scope : Number(scope)).name} doesn't take it:{' '}
          <code>{flagValueOf(switches)}</code>
        </p>
      ))}
    </>
  )
}

function Panel(): ReactNode {
  const scenario = useStore((state) => state.scenario)
  const step = currentStep(scenario)
  const { featureGates, kubernetes } = settingsAt(scenario, step)
  const [isUpgrade, setUpgrade] = useState(Boolean(featureGates ?? kubernetes))
  const [text, setText] = useState('')
  // A range that was typed and not applied is in no scenario, so Reset has to start its field anew.
  const [resets, setResets] = useState(0)
  const panel = useRef<HTMLElement>(null)
  const scope: Scope = isUpgrade ? step : 'scenario'
  const hasSetAside = useView('setAside') !== undefined

  useLayoutEffect(() => {
    if (document.activeElement?.id === 'gates-button') panel.current?.focus()
  }, [])
  const reset = (): void => {
    resetFlags()
    tell({})
    setResets(resets + 1)
    panel.current?.focus()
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
        <span className="soft">of {releaseAt(scenario, scope).name}</span>
        <button
          className="button small push"
          disabled={changedSettings(scenario) === 0 && !hasSetAside}
          onClick={reset}
        >
          Reset
        </button>
        <button className="button quiet small" onClick={close}>
          <Icon name="cross" label="Close" />
        </button>
      </div>
      <div className="stack gates-top">
        <FlagBox scope={scope} text={text} setText={setText} />
        <Feedback />
        {(step > 0 || isUpgrade) && (
          <label className="check small">
            <input type="checkbox" checked={isUpgrade} onChange={() => setUpgrade(!isUpgrade)} />
            Only from the submitted step on, as after an upgrade
          </label>
        )}
        <FlagsInForce />
      </div>
      <div className="pane-body">
        <GateList key={scope} scope={scope} search={isFlag(text) ? '' : text.trim()} />
      </div>
      <ClusterSettings key={resets} />
    </section>
  )
}

/** Nothing that was typed or ticked in the panel outlives its scenario. */
export function Gates(): ReactNode {
  return <Panel key={useStore(({ opened }) => opened)} />
}
