import type { ReactNode } from 'react'
import type { Step } from '../../../src/workbench/light.ts'
import { CopyButton } from '../../ui/copy-button.tsx'

/** A browser takes seconds to lay out much more. */
const LONGEST = 200_000

/** What a read or a dry run prints. It isn't wrapped, so that a table keeps its columns. */
export function Output({ text, step }: { text: string; step: Step | undefined }): ReactNode {
  const isGet = step?.verb === 'kubectl' && /\sget\s/.test(step.submitted)
  if (text === '') return <p className="empty">Nothing is printed, and nothing is stored.</p>
  return (
    <>
      <div className="view-bar">
        <p className="soft small">kubectl prints</p>
        <span className="push" />
        <CopyButton compact label="Copy the output" text={text} />
      </div>
      <pre className="output" role="figure" aria-label="Output" tabIndex={0}>
        {text.length > LONGEST ? `${text.slice(0, LONGEST)}\n… Copy has all of it.` : text}
      </pre>
      {isGet && <p className="view-bar soft small">No controller runs here, so nothing is ever ready.</p>}
    </>
  )
}
