import { Fragment, type ReactNode } from 'react'
import type { Report } from '../../../src/workbench/light.ts'
import { pickStep } from '../../state/scenario/edits.ts'
import { Hints, Repairs, type ShownAdvice } from './advice.tsx'
import { Entry, FindingEntry } from './entry.tsx'

const MOST = 5

/** A refusal or a caveat before this step changes what it meets, so it is told, unless the story expects the refusal. */
export function EarlierSteps({ report, advice }: { report: Report; advice: ShownAdvice | undefined }): ReactNode {
  const { step, steps, troubles } = report
  const unmodelled = [...steps.slice(0, step).entries()].filter(([, { hasOwnCaveat }]) => hasOwnCaveat)
  return (
    <>
      {troubles.inExisting.map(({ verdict, findings }) => (
        <Fragment key={verdict.key}>
          {findings
            .filter(({ sort }) => sort === 'error')
            .slice(0, MOST)
            .map((finding, at) => (
              <FindingEntry
                key={at}
                finding={{ ...finding, aside: "This was refused in Existing, so it isn't in the cluster." }}
                text={0}
              />
            ))}
          {advice && <Hints advice={advice} step={0} object={verdict.key} />}
        </Fragment>
      ))}
      {advice && step > 0 && <Repairs advice={advice} step={0} />}
      {unmodelled.slice(0, MOST).map(([index]) => (
        <Entry key={index} sort="note">
          <p className="soft">
            Part of{' '}
            <button className="link" onClick={() => pickStep(index)}>
              step {index + 1}
            </button>{' '}
            wasn't modelled.
          </p>
        </Entry>
      ))}
    </>
  )
}
