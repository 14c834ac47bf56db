import type { ReactNode } from 'react'
import { pathText } from '../../../src/workbench/light.ts'
import type { Reconciliation, Remedy, Turn } from '../../../src/workbench/light-views.ts'
import { editSubmitted } from '../../state/scenario/edits.ts'
import { revealPath } from '../../state/answers/reveal.ts'
import { useAnswer } from '../../state/answers/use-answer.ts'
import { Icon } from '../../ui/icon.tsx'
import { Prose } from '../../ui/prose.tsx'
import { Unanswered } from '../trace/unanswered.tsx'
import { Controls } from './controls.tsx'
import './loop.css'
import { editLoop, useLoopSettings } from './settings.ts'

/** A longer list would push the rounds out of sight, so it follows them. */
const FEW_FIELDS = 3

const VERDICTS = {
  settles: { word: 'Settles.', icon: 'check', tone: 'good', box: 'settled' },
  loops: { word: 'Loops.', icon: 'error', tone: 'bad', box: 'error' },
  'never-lands': { word: 'Never lands.', icon: 'warning', tone: 'warn', box: 'warning' },
  refused: { word: 'Refused.', icon: 'cross', tone: 'bad', box: 'error' },
} as const
const REFUSED_AS_SUBMITTED = { word: 'Refused as submitted.', icon: 'warning', tone: 'warn', box: 'warning' } as const

function adopt({ change: { desired, ...settings } }: Remedy): void {
  if (desired !== undefined) editSubmitted({ submitted: desired })
  editLoop(settings)
}

function Rounds({ rounds }: { rounds: Turn[][] }): ReactNode {
  const turns = rounds.flat()
  const hasRival = turns.some(({ writer }) => writer !== turns[0]?.writer)
  const hasGeneration = turns.some(({ generation }) => generation !== undefined)
  const yesOrNo = (isSo: boolean): ReactNode => <td className={isSo ? 'loop-yes' : 'soft'}>{isSo ? 'yes' : 'no'}</td>
  const columns = ['Round', hasRival && 'Writer', 'Sent', 'Stored', 'Version', hasGeneration && 'Generation', 'Why']
  return (
    // It scrolls sideways on a phone, so a keyboard must be able to reach it.
    <div className="loop-rounds" tabIndex={0} role="group" aria-label="Rounds">
      <table>
        <thead>
          <tr>
            {columns.map(
              (column) =>
                column && (
                  <th key={column} className="caption">
                    {column}
                  </th>
                ),
            )}
          </tr>
        </thead>
        {rounds.map((round, number) => (
          <tbody key={number}>
            {round.map(({ writer, sent, stored, code = 0, note, resourceVersion, generation }, at) => (
              <tr key={at}>
                <td>{at === 0 && number + 1}</td>
                {hasRival && <td>{writer}</td>}
                {yesOrNo(sent)}
                {code >= 300 ? <td className="bad">{code}</td> : yesOrNo(stored)}
                <td>{resourceVersion}</td>
                {hasGeneration && <td>{generation}</td>}
                <td className="soft">{note}</td>
              </tr>
            ))}
          </tbody>
        ))}
      </table>
    </div>
  )
}

function Fields({ fields }: Pick<Reconciliation, 'fields'>): ReactNode {
  return (
    <div>
      <h3 className="caption">Fields to blame ({fields.length})</h3>
      <ul className="loop-fields">
        {fields.map(({ path, reason }, at) => (
          <li key={at}>
            <button className="link" onClick={() => void revealPath(path)}>
              <code>{pathText(path) || 'the object'}</code>
            </button>
            <p className="soft small">
              <Prose text={reason} />
            </p>
          </li>
        ))}
      </ul>
    </div>
  )
}

interface FindingsProps {
  found: Reconciliation
  /** The code of the step's own write, if that is refused. */
  refusedWith?: number
  stale: boolean
}

function Findings({ found, refusedWith, stale }: FindingsProps): ReactNode {
  const { verdict, summary, fields, rounds, remedies, caveats } = found
  const isRefusedAsSubmitted = refusedWith !== undefined && verdict === 'settles'
  const { word, icon, tone, box } = isRefusedAsSubmitted ? REFUSED_AS_SUBMITTED : VERDICTS[verdict]
  return (
    <div className="stack" aria-busy={stale}>
      <div className={`callout loop-verdict ${box}`}>
        <p aria-live="polite">
          <strong className={tone}>
            <Icon name={icon} /> {word}
          </strong>{' '}
          {isRefusedAsSubmitted &&
            `The step's own write ${refusedWith ? `gets a ${refusedWith}` : 'is never sent'}. This controller doesn't send that request, and isn't refused. `}
          {summary}
        </p>
        {remedies.length > 0 && (
          <div className="row">
            <span className="small">It settles if you:</span>
            {remedies.map((remedy) => (
              <button key={remedy.label} className="button small" disabled={stale} onClick={() => adopt(remedy)}>
                {remedy.label}
              </button>
            ))}
          </div>
        )}
      </div>
      {caveats.map((caveat) => (
        <p key={caveat} className="soft small">
          <Icon name="question" /> {caveat}
        </p>
      ))}
      {fields.length > 0 && fields.length <= FEW_FIELDS && <Fields fields={fields} />}
      {rounds.length > 0 && <Rounds rounds={rounds} />}
      {fields.length > FEW_FIELDS && <Fields fields={fields} />}
    </div>
  )
}

export function Loop(): ReactNode {
  const settings = useLoopSettings()
  const { value, failure, stale } = useAnswer('loop', 'side', settings)
  if (value && 'unfit' in value)
    return (
      <p className="empty">This view runs a whole manifest as a controller would, round after round. {value.unfit}</p>
    )
  const object = value?.found.object
  return (
    <div className="loop stack padded">
      <p className="soft small">
        Runs {object ? <strong>{object}</strong> : 'the submitted manifest'} as a controller would, round after round,
        to see whether it ever rests.
      </p>
      <Controls settings={settings} />
      {value ? <Findings {...value} stale={stale} /> : <Unanswered failure={failure} />}
    </div>
  )
}
