import type { ReactNode } from 'react'
import { useAnswer } from '../../state/answers/use-answer.ts'
import { Lines } from '../../ui/lines.tsx'
import { Prose } from '../../ui/prose.tsx'
import { Unanswered } from '../trace/unanswered.tsx'
import './owners.css'

export function Owners(): ReactNode {
  const { value, failure } = useAnswer('owners', 'main')
  if (!value) return <Unanswered failure={failure} />
  const { managers, conflicts, lines, note } = value
  const isShared = lines.some(({ mark }) => mark?.tone === 'shared')
  return (
    <div className="owners">
      <div className="owners-head small">
        {note && (
          <p className="soft">
            <Prose text={note} />
          </p>
        )}
        {managers.length + conflicts > 0 && (
          <ul className="owners-legend" aria-label="Field managers">
            {conflicts > 0 && (
              <li className="tone-conflict">{conflicts === 1 ? '1 conflict' : `${conflicts} conflicts`}</li>
            )}
            {managers.map(({ name, how, fields, tone }, at) => (
              <li key={at} className={`tone-${tone}`}>
                {name}{' '}
                <span className="soft">
                  {how}, {fields === 1 ? '1 field' : `${fields} fields`}
                </span>
              </li>
            ))}
            {isShared && <li className="tone-shared">shared</li>}
          </ul>
        )}
      </div>
      <Lines lines={lines} label="The object by field manager" />
    </div>
  )
}
