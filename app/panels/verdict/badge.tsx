import { Fragment, type ReactNode } from 'react'
import type { Verdict, WholeChange } from '../../../src/workbench/light.ts'
import { Icon } from '../../ui/icon.tsx'

export function Badge({ verdict: { accepted, code, word } }: { verdict: Verdict }): ReactNode {
  return (
    <strong className={accepted ? 'badge accepted' : 'badge refused'}>
      <Icon name={accepted ? 'check' : 'cross'} label={accepted ? 'Accepted:' : 'Refused:'} />
      {code === 0 ? word : `${code} ${word}`}
    </strong>
  )
}

/** The verdict on a step with several objects: whether any was refused, and what becomes of the others. */
export function ChangeBadge({ change: { counts, phrases } }: { change: WholeChange }): ReactNode {
  const isAccepted = counts.refused === 0
  const others = isAccepted ? phrases : phrases.slice(1)
  return (
    <>
      <strong className={isAccepted ? 'badge accepted' : 'badge refused'}>
        <Icon name={isAccepted ? 'check' : 'cross'} />
        {isAccepted ? 'Accepted' : phrases[0]}
      </strong>{' '}
      <span className="counts">
        {others.map((phrase, at) => (
          <Fragment key={phrase}>
            {at > 0 && ' · '}
            <span>{phrase}</span>
          </Fragment>
        ))}
      </span>
    </>
  )
}
