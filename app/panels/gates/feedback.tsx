import type { ReactNode } from 'react'
import { flagValueOf } from '../../../src/workbench/server-flags.ts'
import { clipped } from '../errors/message.tsx'
import { switchAll, tell, useFeedback, type Dependency } from './switching.ts'

const MOST_LEFT_OUT = 100

function DependencyOffer({ dependency }: { dependency: Dependency }): ReactNode {
  const { needed, problem } = dependency
  const count = Object.keys(needed).length
  const answer = (button: HTMLElement, act: () => void): void => {
    button.closest('section')?.focus()
    act()
  }
  return (
    <div className="callout warning small stack gates-feedback" role="alert">
      <p>
        Not set yet, as the server wouldn't start: <code>{problem}</code>
      </p>
      <p className="row">
        <button
          className="button small offer"
          title={flagValueOf(needed)}
          onClick={({ currentTarget }) => answer(currentTarget, () => switchAll(dependency))}
        >
          {count > 2 ? `Switch ${count} more gates too` : `Set ${flagValueOf(needed).replace(',', ' and ')} too`}
        </button>
        <button className="button small" onClick={({ currentTarget }) => answer(currentTarget, () => tell({}))}>
          Leave it
        </button>
      </p>
    </div>
  )
}

/** What became of the last switch or paste, where it wasn't simply set. */
export function Feedback(): ReactNode {
  const { leftOut = [], foundNothing, dependency } = useFeedback()
  return (
    <>
      {foundNothing && (
        <p className="callout warning small" role="alert">
          Nothing was set: this holds no <code>--feature-gates</code>, <code>--runtime-config</code> or Service range.
        </p>
      )}
      {leftOut.length > 0 && (
        <div className="callout error small gates-feedback" role="alert" tabIndex={0}>
          <p>Left out, as the server wouldn't start:</p>
          <ul>
            {leftOut.slice(0, MOST_LEFT_OUT).map(({ entry, problem }, at) => (
              <li key={at}>
                <code>{clipped(problem.includes(entry.replace(/=.*/, '')) ? problem : `${entry}: ${problem}`)}</code>
              </li>
            ))}
            {leftOut.length > MOST_LEFT_OUT && <li>and {leftOut.length - MOST_LEFT_OUT} more</li>}
          </ul>
        </div>
      )}
      {dependency && <DependencyOffer dependency={dependency} />}
    </>
  )
}
