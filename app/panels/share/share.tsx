import { useEffect, useState, type ReactNode } from 'react'
import type { Scenario } from '../../../src/workbench/light.ts'
import { linkOf, type Link } from '../../state/address/link.ts'
import { mainLane, type Answer } from '../../state/answers/lane.ts'
import { saveScenario } from '../../state/files/save.ts'
import { messageOf } from '../../state/notices.ts'
import { useStore } from '../../state/scenario/store.ts'
import { CopyButton } from '../../ui/copy-button.tsx'
import { Field } from '../../ui/field.tsx'
import { SecretGate } from './secret-gate.tsx'
import './share.css'
import { iframeOf, pageUrl } from './snippets.ts'

/** Chat tools start to cut messages off at about this length. */
const LONGEST_FOR_CHAT = 2000
const LONGEST_SHOWN = 50_000

/** While its text is on the way it keeps its room, so that no button moves from under the pointer. */
function Snippet({ label, text = '', rows }: { label: string; text?: string; rows: number }): ReactNode {
  return (
    <div className={text ? 'snippet' : 'snippet awaited'}>
      {text.length > LONGEST_SHOWN ? (
        <p className="caption">{label}: too long to show</p>
      ) : (
        <Field label={label}>
          <textarea
            className="input"
            readOnly
            rows={rows}
            wrap="off"
            value={text}
            onFocus={({ target }) => target.select()}
          />
        </Field>
      )}
      <CopyButton label={`Copy ${label === 'Markdown' ? label : label.toLowerCase()}`} text={text} className="small" />
    </div>
  )
}

function Links({ scenario }: { scenario: Scenario }): ReactNode {
  const [link, setLink] = useState<Link>()
  const [problem, setProblem] = useState<string>()
  const [markdown, setMarkdown] = useState<Answer<string>>()
  useEffect(() => {
    const make = async (): Promise<void> => {
      const made = await linkOf(scenario)
      setLink(made)
      setMarkdown(await mainLane.ask('markdown', [scenario, pageUrl() + made.fragment]))
    }
    make().catch((error: unknown) => setProblem(messageOf(error)))
  }, [scenario])
  if (problem) return <p className="callout warning">{problem} Send the file instead.</p>
  if (!link) return null
  const url = pageUrl() + link.fragment
  return (
    <>
      <Snippet label="Link" text={url} rows={1} />
      {url.length > LONGEST_FOR_CHAT && (
        <p className="callout warning">
          This link has {url.length.toLocaleString('en')} characters, which is too long for some chat tools. Send the
          file instead.
        </p>
      )}
      {link.isShortened && <p className="soft small">The link leaves out the CRDs' descriptions. The file has them.</p>}
      {!markdown?.failure && <Snippet label="Markdown" text={markdown?.value} rows={3} />}
      <Snippet label="Iframe" text={iframeOf(scenario, link.fragment)} rows={2} />
    </>
  )
}

/** Nothing can be copied before the user has decided about the Secrets. */
export function Share(): ReactNode {
  const [scenario] = useState(() => useStore.getState().scenario)
  return (
    <SecretGate scenario={scenario} action="Share">
      {(chosen) => (
        <>
          <Links scenario={chosen} />
          <div className="row">
            <button className="button" onClick={() => void saveScenario(chosen)}>
              Save as a file
            </button>
            <p className="soft small">The link holds it all. Nothing is uploaded.</p>
          </div>
        </>
      )}
    </SecretGate>
  )
}
