import type { ReactNode } from 'react'
import type { Failure } from '../../state/answers/lane.ts'
import { refresh } from '../../state/answers/results.ts'
import { withReleases } from '../../state/scenario/with-releases.ts'
import { Entry } from './entry.tsx'
import { clipped } from './message.tsx'

const LEADS = { scenario: '', crash: 'The engine crashed. ', overrun: 'The engine was stopped. ' }

/** The ways in which a server refuses its flags, and what fitting them to the release does about each. */
const FLAG_REMEDIES = [
  { refusal: /depends on features that are disabled/, label: 'Switch the other gates too' },
  { refusal: /prefix consistently/, label: 'Drop the prefixes' },
  { refusal: /feature gate|component not registered/, label: 'Set such gates aside' },
  { refusal: /unknown api groups|has not been registered|invalid key [^w]/, label: 'Set such APIs aside' },
]

/** Why there is no verdict, and a way on. */
export function FailureEntry({ failure: { kind, message } }: { failure: Failure }): ReactNode {
  const remedy = kind === 'scenario' && FLAG_REMEDIES.find(({ refusal }) => refusal.test(message))
  return (
    <Entry sort="error">
      <p>
        {LEADS[kind]}
        {clipped(message)}
      </p>
      {remedy && (
        <button className="button small offer" onClick={() => withReleases(({ settleGates }) => settleGates())}>
          {remedy.label}
        </button>
      )}
      {kind !== 'scenario' && (
        <>
          <p className="soft">
            That is no verdict on your text, which is kept. The engine starts again at the next edit.
          </p>
          <button className="button small offer" onClick={() => void refresh()}>
            Try again
          </button>
        </>
      )}
    </Entry>
  )
}
