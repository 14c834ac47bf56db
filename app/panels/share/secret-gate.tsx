// Stands before whatever lets a scenario out of the page, until the user has decided about its Secrets.
import { useEffect, useState, type ReactNode } from 'react'
import type { Scenario } from '../../../src/workbench/light.ts'
import { mainLane, type Answer, type Value } from '../../state/answers/lane.ts'
import './share.css'

export type Findings = Answer<Value<'findSecrets'>>
type Found = NonNullable<Value<'findSecrets'>>

const MOST_LISTED = 4

function listed(items: string[]): string {
  const shown = items.length > MOST_LISTED ? [...items.slice(0, MOST_LISTED - 1), 'other places'] : items
  return new Intl.ListFormat('en-GB').format(shown)
}

export const lookForSecrets = (scenario: Scenario): Promise<Findings> => mainLane.ask('findSecrets', [scenario])

function WhatRemains({ found: { remaining, changedSteps } }: { found: Found }): ReactNode {
  const steps = changedSteps.map((index) => `step ${index + 1}`)
  return (
    <div className={remaining.length + steps.length > 0 ? 'callout warning blanked' : 'callout blanked'}>
      <p>
        <strong>The Secrets' values and their copies are blanked.</strong> Your own text keeps them.
      </p>
      {remaining.length > 0 && (
        <p>A word that equals a value remains in {listed(remaining)}, where it may be a name. Check it there.</p>
      )}
      {steps.length > 0 && <p>Blanking changes the result of {listed(steps)}.</p>}
      <p className="small">
        Names, keys and labels remain, and so does a password that no Secret holds, or a copy in another encoding.
      </p>
    </div>
  )
}

interface Props {
  scenario: Scenario
  /** If the search has been made already. */
  findings?: Findings
  /** What the user is about to do. */
  action: 'Share' | 'Save'
  onChoice?: (chosen: Scenario) => void
  children?: (chosen: Scenario) => ReactNode
}

export function SecretGate({ scenario, findings: given, action, onChoice, children }: Props): ReactNode {
  const [findings, setFindings] = useState(given)
  const [chosen, setChosen] = useState<Scenario>()
  useEffect(() => {
    if (!given) void lookForSecrets(scenario).then(setFindings)
  }, [scenario, given])
  if (!findings) return <p className="soft">Looking for Secrets…</p>
  const { value: found, failure } = findings
  if (chosen ?? !(found ?? failure))
    return (
      <div className="stack">
        {found && chosen === found.blanked && <WhatRemains found={found} />}
        {children?.(chosen ?? scenario)}
      </div>
    )
  const choose = (choice: Scenario): void => {
    setChosen(choice)
    onChoice?.(choice)
  }
  const blanked = found?.blanked
  const readers = action === 'Share' ? "the link, a snippet, the file or this page's address" : 'the file'
  return (
    <div className="stack">
      <p className="callout warning" role="alert">
        <strong>
          {found
            ? `This scenario ${blanked ? 'holds' : 'seems to hold'} a Secret, in ${listed(found.places)}.`
            : "This scenario couldn't be checked for Secrets."}
        </strong>{' '}
        {found && !blanked && 'No value was found to blank, so look for one yourself. '}
        Whoever gets {readers} can read all of it.
      </p>
      <div className="row">
        {blanked && (
          <button className="button primary" onClick={() => choose(blanked)}>
            Blank the values
          </button>
        )}
        <button className="button" onClick={() => choose(scenario)}>
          {action} it as it is
        </button>
      </div>
    </div>
  )
}
