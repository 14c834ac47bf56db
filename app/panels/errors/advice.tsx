// Why, and what to do. It comes a moment after the verdict, as each offer is tried first.
import type { ReactNode } from 'react'
import type { Advice } from '../../../src/workbench/light.ts'
import { useAnswerAbout } from '../../state/answers/use-answer.ts'
import { replaceStep } from '../../state/scenario/edits.ts'
import { useStore, type Answered } from '../../state/scenario/store.ts'
import { withReleases } from '../../state/scenario/with-releases.ts'
import { Prose } from '../../ui/prose.tsx'
import { Entry } from './entry.tsx'

export interface ShownAdvice extends Advice {
  /** The step in the Submitted editor. */
  step: number
  /** An offer holds a whole text, which must not overwrite what was typed since. */
  isBehind: boolean
}

/** The last advice stays for as long as the step's outcome reads the same. */
export function useAdvice(latest: Answered | undefined): ShownAdvice | undefined {
  const { value, stale } = useAnswerAbout(latest, 'advice', 'side')
  const isEdited = useStore(({ scenario }) => scenario.steps !== latest?.scenario.steps)
  if (!latest || value?.about !== latest.report.troubles.terminal) return undefined
  return { ...value, step: latest.report.step, isBehind: isEdited || stale }
}

function Offer({ label, advice, take }: { label: string; advice: ShownAdvice; take: () => void }): ReactNode {
  return (
    <button className="button small offer" disabled={advice.isBehind} onClick={take}>
      {label}
    </button>
  )
}

/** The slips of a whole text, such as a tab or a Markdown fence. */
export function Repairs({ advice, step }: { advice: ShownAdvice; step: number }): ReactNode {
  return advice.repairs
    .filter((repair) => repair.step === step)
    .map(({ message, place, offer }, at) => (
      <Entry key={at} sort="hint" places={[place]} text={step === advice.step ? undefined : step}>
        <p>
          <Prose text={message} />
        </p>
        {offer && <Offer label={offer.label} advice={advice} take={() => replaceStep(step, offer.steps)} />}
      </Entry>
    ))
}

export const hintsOn = (advice: Advice | undefined, step: number, object: string): Advice['objects'][number]['hints'] =>
  advice?.objects.find((one) => one.step === step && one.object === object)?.hints ?? []

export function Hints({ advice, step, object }: { advice: ShownAdvice; step: number; object: string }): ReactNode {
  return hintsOn(advice, step, object).map(({ message, place, cause, action }, at) => (
    <Entry key={at} sort="hint" places={[place]} text={step === advice.step ? undefined : step} cause={cause}>
      <p>
        <Prose text={message} />
      </p>
      {action && (
        <Offer
          label={action.label}
          advice={advice}
          take={() => withReleases(({ adoptVariant }) => adoptVariant(action, step))}
        />
      )}
    </Entry>
  ))
}
