import { useEffect, useState, type ReactNode } from 'react'
import { toLink, type Scenario } from '../../../src/workbench/light.ts'
import { saveScenario } from '../../state/address/files.ts'
import { mainLane, type Answer } from '../../state/answers/lane.ts'
import { useStore } from '../../state/scenario/store.ts'
import { CopyButton } from '../../ui/copy-button.tsx'
import { Field } from '../../ui/field.tsx'
import './share.css'
import { iframeOf, pageUrl } from './snippets.ts'

/** Chat tools start to cut messages off at about this length. */
const LONGEST_FOR_CHAT = 2000
const LONGEST_SHOWN = 50_000

function Snippet({ label, text, rows }: { label: string; text: string; rows: number }): ReactNode {
  return (
    <div className="snippet">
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

function Snippets({ scenario }: { scenario: Scenario }): ReactNode {
  const [fragment, setFragment] = useState<string>()
  const [markdown, setMarkdown] = useState<string>()
  useEffect(() => {
    void toLink(scenario).then(async (made) => {
      setFragment(made)
      setMarkdown((await mainLane.ask('markdown', [scenario, pageUrl() + made])).value)
    })
  }, [scenario])
  if (!fragment) return null
  const link = pageUrl() + fragment
  return (
    <>
      <Snippet label="Link" text={link} rows={1} />
      {link.length > LONGEST_FOR_CHAT && (
        <p className="callout warning">
          This link has {link.length.toLocaleString('en')} characters, which is too long for some chat tools. Send the
          file instead.
        </p>
      )}
      {markdown && <Snippet label="Markdown" text={markdown} rows={3} />}
      <Snippet label="Iframe" text={iframeOf(scenario, fragment)} rows={1} />
      <div className="row">
        <button className="button" onClick={() => void saveScenario(scenario)}>
          Save as a file
        </button>
        <p className="soft small">The link holds it all. Nothing is uploaded.</p>
      </div>
    </>
  )
}

/** Nothing can be copied before the user has decided about the Secrets. */
export function Share(): ReactNode {
  const [scenario] = useState(() => useStore.getState().scenario)
  const [blanked, setBlanked] = useState<Answer<Scenario | undefined>>()
  const [chosen, setChosen] = useState<Scenario>()
  useEffect(() => void mainLane.ask('withoutSecrets', [scenario]).then(setBlanked), [scenario])
  if (!blanked) return <p className="soft">Looking for Secrets…</p>
  const { value: safe, failure } = blanked
  if ((safe ?? failure) && !chosen)
    return (
      <div className="stack">
        <p className="callout warning" role="alert">
          <strong>{safe ? 'This scenario holds a Secret.' : "This scenario couldn't be checked for Secrets."}</strong>{' '}
          Whoever gets the link, a snippet or the file can read its values. So can whoever gets this page's address.
        </p>
        <div className="row">
          {safe && (
            <button className="button primary" onClick={() => setChosen(safe)}>
              Blank the values
            </button>
          )}
          <button className="button" onClick={() => setChosen(scenario)}>
            Share it as it is
          </button>
        </div>
      </div>
    )
  return (
    <div className="stack">
      {safe && chosen === safe && (
        <p className="callout">
          The values are blanked in all that is below, which can change a verdict. Your own text keeps them.
        </p>
      )}
      <Snippets scenario={chosen ?? scenario} />
    </div>
  )
}
