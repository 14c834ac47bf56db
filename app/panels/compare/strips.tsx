import { useState, type ReactNode } from 'react'
import { VERB_TABLE, type Variation } from '../../../src/workbench/light.ts'
import { editView } from '../../state/scenario/edits.ts'
import type { Value } from '../../state/answers/lane.ts'
import { useStore, type Answered } from '../../state/scenario/store.ts'
import { useAnswerAbout } from '../../state/answers/use-answer.ts'
import { Icon, VerdictIcon } from '../../ui/icon.tsx'

/** A larger scenario is played under twenty other verbs and releases only on request. */
const LARGEST_UNASKED = 200_000

type ChipVerdict = Omit<Value<'strips'>['verbs'][number], 'verb'> & { change?: string }

export const openComparison = (left: Variation, right: Variation): void =>
  editView({ tab: 'compare', compare: [left, right] })

interface ChipProps {
  label: string
  verdict: ChipVerdict
  isCurrent: boolean
  onClick: () => void
}

function Chip({ label, verdict, isCurrent, onClick }: ChipProps): ReactNode {
  const { accepted, code, message, change, departs, hasCaveat } = verdict
  const title = [change && `From here on: ${change}.`, message.slice(0, 300), 'Click to compare side by side.']
  return (
    <button
      className="button small chip"
      aria-current={isCurrent}
      title={title.filter(Boolean).join('\n')}
      onClick={onClick}
    >
      <VerdictIcon accepted={accepted} />
      {label} {!accepted && code > 0 && <span className="soft">{code}</span>}
      {departs && <Icon name="warning" tone="warn" label="not all as asked" />}
      {hasCaveat && <Icon name="question" tone="soft" label="with a caveat" />}
    </button>
  )
}

function Chips({ shown: { scenario, report }, strips }: { shown: Answered; strips: Value<'strips'> }): ReactNode {
  const { verb: ownVerb } = scenario.steps[report.step]!
  const ownRelease = report.write.release
  const otherVerb = strips.verbs.findLast(({ verb }) => verb !== ownVerb)?.verb
  return (
    <>
      <div className="strip" role="group" aria-label="Under each verb">
        <span className="caption">Verbs</span>
        {strips.verbs.map(({ verb, ...verdict }) => (
          <Chip
            key={verb}
            label={VERB_TABLE[verb].shortLabel}
            verdict={verdict}
            isCurrent={verb === ownVerb}
            onClick={() => openComparison({}, { verb: verb === ownVerb ? otherVerb : verb })}
          />
        ))}
      </div>
      <div className="strip" role="group" aria-label="Under each release">
        <span className="caption">Releases</span>
        {strips.releases.map(({ releases, ...verdict }, at) => {
          const isCurrent = releases.includes(ownRelease)
          const other = isCurrent ? (strips.releases[at - 1]?.releases.at(-1) ?? releases[0]) : releases.at(-1)
          return (
            <Chip
              key={releases[0]}
              label={releases.length > 1 ? `${releases[0]}–${releases.at(-1)}` : releases[0]!}
              verdict={verdict}
              isCurrent={isCurrent}
              onClick={() => openComparison({ kubernetes: other }, {})}
            />
          )
        })}
      </div>
    </>
  )
}

/** The verdict of the same text under each verb that fits it, and under each release. */
export function Strips(): ReactNode {
  const shown = useStore((state) => state.shown)
  const isStale = useStore(({ latest }) => latest !== shown)
  const [isAsked, setAsked] = useState(false)
  const size = shown?.scenario.steps.reduce((sum, { submitted }) => sum + submitted.length, 0) ?? 0
  const isHeldBack = size > LARGEST_UNASKED && !isAsked
  const { value, failure, stale } = useAnswerAbout(isHeldBack ? undefined : shown, 'strips', 'side')
  return (
    <div className="strips" aria-busy={!isHeldBack && (stale || isStale)}>
      {isHeldBack ? (
        <button className="link small" onClick={() => setAsked(true)}>
          Run this large scenario under each verb and release
        </button>
      ) : (
        shown && value && <Chips shown={shown} strips={value} />
      )}
      {failure && <p className="soft small">The other verbs and releases couldn't be run: {failure.message}</p>}
    </div>
  )
}
