import type { ReactNode } from 'react'
import type { ObjectDifference } from '../../../src/workbench/light.ts'
import { pickObject } from '../../state/answers/pick.ts'
import { useStore } from '../../state/scenario/store.ts'
import { clipped } from '../errors/message.tsx'

const MOST = 200

function Difference({ difference: { key, subject, lines } }: { difference: ObjectDifference }): ReactNode {
  const canBePicked = useStore(
    ({ shown }) => shown?.report.change && shown.report.objects.some((one) => one.key === key),
  )
  return (
    <li>
      {canBePicked ? (
        <button className="link" onClick={() => pickObject(key)}>
          {subject}
        </button>
      ) : (
        <span>{subject}</span>
      )}
      {lines.map(({ change, message, releases }, at) => (
        <p key={at}>
          {change} {releases && <span className="tag accent">{releases}</span>}
          {message && <code className="soft">{clipped(message)}</code>}
        </p>
      ))}
    </li>
  )
}

/** The objects that fare differently on the right side. */
export function DifferingObjects({ differences }: { differences: ObjectDifference[] }): ReactNode {
  if (differences.length === 0) return <p className="differing soft small">No object fares differently on the right.</p>
  return (
    <details className="differing" open>
      <summary className="caption">What fares differently on the right ({differences.length})</summary>
      <ul aria-label="What fares differently" tabIndex={0}>
        {differences.slice(0, MOST).map((difference) => (
          <Difference key={difference.key} difference={difference} />
        ))}
        {differences.length > MOST && <li className="soft">and {differences.length - MOST} more</li>}
      </ul>
    </details>
  )
}
