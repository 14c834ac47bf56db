import type { ReactNode } from 'react'
import {
  variantOf,
  VERB_TABLE,
  VERBS,
  type Comparison,
  type Line,
  type Side,
  type Variation,
  type Verb,
} from '../../../src/workbench/light.ts'
import { gatesOf } from '../../../src/workbench/gate-catalogue.ts'
import { editView, merged } from '../../state/scenario/edits.ts'
import { adoptVariant, releaseAt } from '../../state/scenario/releases.ts'
import { useStore, useView } from '../../state/scenario/store.ts'
import { useAnswer } from '../../state/answers/use-answer.ts'
import { currentStep } from '../../state/scenario/view.ts'
import { linesInView } from '../../ui/fold.ts'
import { LineRow } from '../../ui/lines.tsx'
import { Rows } from '../../ui/rows.tsx'
import { clipped } from '../errors/entry.tsx'
import { ReleaseOptions } from '../header/release-options.tsx'
import { ViewSwitch } from '../result/object-view.tsx'
import { Badge } from '../verdict/verdict.tsx'
import './side-by-side.css'
import { openComparison } from './strips.tsx'

const NAMES = ['Left', 'Right']

interface HeadProps {
  name: string
  variation: Variation
  side: Side | undefined
  onChange: (variation: Variation) => void
}

function Head({ name, variation, side, onChange }: HeadProps): ReactNode {
  const scenario = useStore((state) => state.scenario)
  const step = currentStep(scenario)
  const {
    verb = scenario.steps[step]!.verb,
    kubernetes = releaseAt(scenario, step).name,
    featureGates = {},
  } = variation
  const { minor } = releaseAt({ kubernetes, steps: [] }, 'scenario')
  const flag = Object.entries(featureGates)
    .map(([gate, value]) => `${gate}=${value}`)
    .join(',')
  const settable = gatesOf(minor).filter(({ affects, state }) => affects && state && !state.locked)
  const flags = new Set([flag, ...settable.flatMap((gate) => [`${gate.name}=true`, `${gate.name}=false`])])
  const vary = (changes: Variation): void => onChange(merged(variation, changes))
  const setFlag = ([gate, value]: string[]): void =>
    vary({ featureGates: gate ? { [gate]: value === 'true' } : undefined })
  return (
    <div className="side stack" role="group" aria-label={`${name} side`}>
      <div className="row">
        <select
          className="input"
          aria-label={`${name} verb`}
          value={verb}
          onChange={({ target }) => vary({ verb: target.value as Verb })}
        >
          {VERBS.map((one) => (
            <option key={one} value={one}>
              {VERB_TABLE[one].shortLabel}
            </option>
          ))}
        </select>
        <select
          className="input"
          aria-label={`${name} release`}
          value={kubernetes}
          onChange={({ target }) => vary({ kubernetes: target.value })}
        >
          <ReleaseOptions />
        </select>
        <select
          className="input"
          aria-label={`${name} gate`}
          value={flag}
          onChange={({ target }) => setFlag(target.value.split('='))}
        >
          <option value="">gates as set</option>
          {[...flags].filter(Boolean).map((one) => (
            <option key={one}>{one}</option>
          ))}
        </select>
      </div>
      {side && (
        <>
          <div className="row">
            <Badge verdict={side.verdict} />
            {Object.values(variation).some(Boolean) && (
              <button
                className="button small"
                onClick={() => {
                  adoptVariant(variantOf(variation))
                  editView({ compare: undefined, tab: undefined })
                }}
              >
                Switch to this
              </button>
            )}
          </div>
          <pre>{clipped(side.terminal)}</pre>
          {side.caveats.map((caveat) => (
            <p key={caveat} className="warn small">
              Caveat: {caveat}
            </p>
          ))}
        </>
      )}
    </div>
  )
}

interface Pair {
  left?: Line
  right?: Line
  isInView: boolean
}

/** An added line stands beside the first removed one that has no partner yet. */
function pairsOf({ lines, hasObject: [hasLeft, hasRight] }: Comparison): Pair[] {
  const inView = linesInView(lines)
  const pairs: Pair[] = []
  let single = 0
  for (const [at, line] of lines.entries()) {
    if (line.change === 'added' && single < pairs.length) pairs[single++]!.right = line
    else {
      const left = hasLeft && line.change !== 'added' ? line : undefined
      pairs.push({ left, right: hasRight && line.change !== 'removed' ? line : undefined, isInView: inView[at]! })
      if (line.change !== 'removed') single = pairs.length
    }
  }
  return pairs
}

function Differences({ comparison }: { comparison: Comparison }): ReactNode {
  const pairs = pairsOf(comparison)
  const isSame = comparison.hasObject.every(Boolean) && !comparison.lines.some(({ change }) => change)
  if (pairs.length === 0) return null
  return (
    <>
      <div className="view-bar">
        <p className="soft small">{isSame ? 'Both store the same object.' : 'What each side stores'}</p>
        <span className="push" />
        <ViewSwitch name="managedFields" label="managedFields" />
      </div>
      <figure className="lines" aria-label="The two objects">
        <Rows
          items={pairs}
          inView={pairs.map(({ isInView }) => isInView)}
          isChanged={({ left, right }) => left !== right}
        >
          {({ left, right }) => (
            <div className="pair">
              <LineRow text={left?.text ?? ''} change={left?.change} />
              <LineRow text={right?.text ?? ''} change={right?.change} />
            </div>
          )}
        </Rows>
      </figure>
    </>
  )
}

/** Any two verbs, releases or gate settings, with their differences marked. */
export function SideBySide(): ReactNode {
  const otherVerb = useStore(({ scenario }): Verb => {
    const { verb } = scenario.steps[currentStep(scenario)]!
    if (verb.endsWith('-patch')) return verb === 'merge-patch' ? 'strategic-patch' : 'merge-patch'
    return verb === 'apply' ? 'server-side-apply' : 'apply'
  })
  const [left, right]: [Variation, Variation] = useView('compare') ?? [{}, { verb: otherVerb }]
  const { value, failure, stale } = useAnswer('sideBySide', 'side', [left, right], useView('managedFields') ?? false)
  return (
    <div aria-busy={stale}>
      <div className="pair sides">
        {[left, right].map((variation, at) => (
          <Head
            key={at}
            name={NAMES[at]!}
            variation={variation}
            side={value?.sides[at]}
            onChange={(changed) => (at === 0 ? openComparison(changed, right) : openComparison(left, changed))}
          />
        ))}
      </div>
      {failure && <p className="empty">These two couldn't be compared: {failure.message}</p>}
      {value && <Differences comparison={value} />}
    </div>
  )
}
