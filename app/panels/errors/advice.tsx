import type { ReactNode } from 'react'
import { replaceStep } from '../../state/scenario/edits.ts'
import { withReleases } from '../../state/scenario/with-releases.ts'
import { useStore, type Answered } from '../../state/scenario/store.ts'
import { useAnswerAbout } from '../../state/answers/use-answer.ts'
import { Prose } from '../../ui/prose.tsx'
import { Entry } from './entry.tsx'

/** Why, and what to do. It comes a moment after the verdict, as each offer is tried first. */
export function Advice({ latest }: { latest: Answered }): ReactNode {
  const { value, stale } = useAnswerAbout(latest, 'advice', 'side')
  // An offer holds a whole text, which must not overwrite what was typed since.
  const isBehind = useStore(({ scenario }) => scenario.steps !== latest.scenario.steps) || stale
  if (value?.about !== latest.report.write.terminal) return null
  const offerOf = (label: string, take: () => void): ReactNode => (
    <button className="button small offer" disabled={isBehind} onClick={take}>
      {label}
    </button>
  )
  return (
    <>
      {value.repairs.map(({ step, message, place, offer }, at) => (
        <Entry key={at} sort="hint" places={[place]} editor={step === latest.report.step ? 'Submitted' : 'Existing'}>
          <p>
            <Prose text={message} />
          </p>
          {offer && offerOf(offer.label, () => replaceStep(step, offer.steps))}
        </Entry>
      ))}
      {value.hints.map(({ message, place, action }, at) => (
        <Entry key={at} sort="hint" places={[place]}>
          <p>
            <Prose text={message} />
          </p>
          {action && offerOf(action.label, () => withReleases(({ adoptVariant }) => adoptVariant(action)))}
        </Entry>
      ))}
    </>
  )
}
