import type { ReactNode } from 'react'
import { gatesOf } from '../../../src/workbench/gate-catalogue.ts'
import { gateProblem } from '../../../src/workbench/gate-settings.ts'
import {
  offeredRelease,
  VERB_TABLE,
  VERBS,
  type FeatureGates,
  type Side,
  type Variation,
} from '../../../src/workbench/light.ts'
import { flagValueOf } from '../../../src/workbench/server-flags.ts'
import { canSend, variantOf } from '../../../src/workbench/variation.ts'
import { editView, merged, unlessEmpty } from '../../state/scenario/edits.ts'
import { adoptVariant, releaseAt } from '../../state/scenario/releases.ts'
import { useStore } from '../../state/scenario/store.ts'
import { currentStep } from '../../state/scenario/view.ts'
import { Prose } from '../../ui/prose.tsx'
import { Message } from '../errors/message.tsx'
import { optionFor, ReleaseOptions } from '../header/release-options.tsx'
import { Badge, ChangeBadge } from '../verdict/badge.tsx'

interface ControlProps {
  name: 'Left' | 'Right'
  variation: Variation
  onChange: (variation: Variation) => void
}

/** A side's gate goes when its new release wouldn't take it. */
function gatesTakenBy(kubernetes: string, gates: FeatureGates): FeatureGates | undefined {
  const { minor } = offeredRelease(kubernetes)
  return unlessEmpty(
    Object.fromEntries(Object.entries(gates).filter(([gate, value]) => !gateProblem(gate, value, minor))),
  )
}

function Controls({ name, variation, onChange }: ControlProps): ReactNode {
  const scenario = useStore((state) => state.scenario)
  const index = currentStep(scenario)
  const step = scenario.steps[index]
  const { verb = step?.verb, kubernetes = releaseAt(scenario, index).name, featureGates = {} } = variation
  const { minor } = releaseAt({ kubernetes, steps: [] }, 'scenario')
  const flag = flagValueOf(featureGates)
  const settable = gatesOf(minor).filter(({ affects, state }) => affects && state && !state.locked)
  const flags = new Set([flag, ...settable.flatMap((gate) => [`${gate.name}=true`, `${gate.name}=false`])])
  const vary = (changes: Variation): void => onChange(merged(variation, changes))
  const setFlag = (chosen: string): void => {
    const [gate, value] = chosen.split('=')
    vary({ featureGates: gate ? { [gate]: value === 'true' } : undefined })
  }
  return (
    <div className="row side-controls">
      <select
        className="input"
        aria-label={`${name} verb`}
        value={verb}
        onChange={({ target }) => vary({ verb: VERBS.find((one) => one === target.value) })}
      >
        {VERBS.filter((one) => one === verb || (step && canSend(one, step))).map((one) => (
          <option key={one} value={one}>
            {VERB_TABLE[one].shortLabel}
          </option>
        ))}
      </select>
      <select
        className="input"
        aria-label={`${name} release`}
        value={optionFor(kubernetes)}
        onChange={({ target: { value } }) =>
          vary({ kubernetes: value, featureGates: gatesTakenBy(value, featureGates) })
        }
      >
        <ReleaseOptions />
      </select>
      <select
        className="input"
        aria-label={`${name} gate`}
        value={flag}
        onChange={({ target }) => setFlag(target.value)}
      >
        <option value="">gates as set</option>
        {[...flags].filter(Boolean).map((one) => (
          <option key={one}>{one}</option>
        ))}
      </select>
    </div>
  )
}

function switchTo(variation: Variation): void {
  adoptVariant(variantOf(variation))
  editView({ compare: undefined, tab: undefined })
}

function Answer({ side: { change, write, notes }, variation }: { side: Side; variation: Variation }): ReactNode {
  return (
    <>
      <div className="row">
        {change ? <ChangeBadge change={change} /> : write && <Badge verdict={write.verdict} />}
        {Object.values(variation).some(Boolean) && (
          <button className="button small" onClick={() => switchTo(variation)}>
            Switch to this
          </button>
        )}
      </div>
      {notes.map((note) => (
        <p key={note} className="warn small">
          {note}
        </p>
      ))}
    </>
  )
}

/** What one side's client prints for the object in focus. */
export function SideOutput({ side: { write } }: { side: Side }): ReactNode {
  if (!write) return <p className="soft small">This side sends nothing for the picked object.</p>
  return (
    <>
      {write.terminal ? (
        <pre>
          <Message text={write.terminal} />
        </pre>
      ) : (
        <p className="soft small">{`${write.verdict.subject}: ${write.verdict.code} ${write.verdict.word}`}</p>
      )}
      {write.caveats.map((caveat) => (
        <p key={caveat} className="warn small">
          Caveat: <Prose text={caveat} />
        </p>
      ))}
    </>
  )
}

interface HeadProps extends ControlProps {
  side: Side | undefined
  withOutput: boolean
}

/** One side's controls, and its verdict once it has been run. */
export function SideHead({ side, withOutput, ...controls }: HeadProps): ReactNode {
  return (
    <div className="side stack" role="group" aria-label={`${controls.name} side`}>
      <Controls {...controls} />
      {side?.problem && (
        <p className="callout error">
          The server wouldn't start: <code>{side.problem}</code>
        </p>
      )}
      {side && !side.problem && <Answer side={side} variation={controls.variation} />}
      {side && !side.problem && withOutput && <SideOutput side={side} />}
    </div>
  )
}
