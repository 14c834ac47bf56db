import type { ReactNode } from 'react'
import type { Comparison, Line, Variation } from '../../../src/workbench/light.ts'
import { rivalOf } from '../../../src/workbench/variation.ts'
import { useAnswer } from '../../state/answers/use-answer.ts'
import { useStore, useView } from '../../state/scenario/store.ts'
import { currentStep } from '../../state/scenario/view.ts'
import { linesInView } from '../../ui/fold.ts'
import { LineRow } from '../../ui/lines.tsx'
import { Rows } from '../../ui/rows.tsx'
import { ViewSwitch } from '../result/object-view.tsx'
import { DifferingObjects } from './differing-objects.tsx'
import './side-by-side.css'
import { SideHead, SideOutput } from './side-head.tsx'
import { openComparison } from './strips.tsx'

interface Pair {
  left?: Line
  right?: Line
  isInView: boolean
}

/** An added line stands beside the first removed one that has no partner yet. */
function pairsOf({ lines, hasLeftObject, hasRightObject }: Comparison): Pair[] {
  const inView = linesInView(lines)
  const pairs: Pair[] = []
  let firstSingle = 0
  for (const [at, line] of lines.entries()) {
    const partner = line.change === 'added' ? pairs[firstSingle] : undefined
    if (partner) {
      partner.right = line
      firstSingle++
      continue
    }
    pairs.push({
      left: hasLeftObject && line.change !== 'added' ? line : undefined,
      right: hasRightObject && line.change !== 'removed' ? line : undefined,
      isInView: inView[at] ?? true,
    })
    if (line.change !== 'removed') firstSingle = pairs.length
  }
  return pairs
}

function TwoObjects({ comparison }: { comparison: Comparison }): ReactNode {
  const { hasLeftObject, hasRightObject, lines } = comparison
  const pairs = pairsOf(comparison)
  const isSame = hasLeftObject && hasRightObject && !lines.some(({ change }) => change)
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
  const step = useStore(({ scenario }) => scenario.steps[currentStep(scenario)])
  const [left, right]: [Variation, Variation] = useView('compare') ?? [{}, { verb: step && rivalOf(step) }]
  const { value, failure, stale } = useAnswer('sideBySide', 'side', [left, right], useView('managedFields') ?? false)
  const ranBoth = value && !value.left.problem && !value.right.problem
  const hasSeveral = Boolean(ranBoth && (value.left.change ?? value.right.change))
  // One object's two sides say all there is, except for the release in which it changes.
  const listsObjects = hasSeveral || (ranBoth && value.differences[0]?.lines[0]?.releases)
  return (
    <div className="comparison" aria-busy={stale}>
      <div className="pair sides">
        <SideHead
          name="Left"
          variation={left}
          side={value?.left}
          withOutput={!hasSeveral}
          onChange={(side) => openComparison(side, right)}
        />
        <SideHead
          name="Right"
          variation={right}
          side={value?.right}
          withOutput={!hasSeveral}
          onChange={(side) => openComparison(left, side)}
        />
      </div>
      {failure && <p className="empty">These two couldn't be compared: {failure.message}</p>}
      {value && listsObjects && <DifferingObjects differences={value.differences} />}
      {value && hasSeveral && (
        <div className="pair sides">
          {[value.left, value.right].map((side, at) => (
            <div key={at} className="side stack">
              <SideOutput side={side} />
            </div>
          ))}
        </div>
      )}
      {value && <TwoObjects comparison={value} />}
    </div>
  )
}
