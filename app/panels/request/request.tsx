import type { ReactNode } from 'react'
import type { RequestView } from '../../../src/workbench/light-views.ts'
import { useView } from '../../state/scenario/store.ts'
import { useAnswer } from '../../state/answers/use-answer.ts'
import { CopyButton } from '../../ui/copy-button.tsx'
import { Lines } from '../../ui/lines.tsx'
import { ViewSwitch } from '../result/object-view.tsx'
import { Unanswered } from '../trace/unanswered.tsx'
import './request.css'

type Sent = RequestView['requests'][number]

function OneRequest({ request, isComputed }: { request: Sent; isComputed: boolean }): ReactNode {
  const { method, url, contentType, code, lines, json } = request
  const withReasons = useView('reasons')
  return (
    <div className="request">
      <div className="request-head">
        <code>
          <strong>{method}</strong> {url}
        </code>
        <span className={code < 300 ? 'tag' : 'tag bad'}>{code}</span>
        {contentType && <code className="soft">Content-Type: {contentType}</code>}
      </div>
      {lines.length > 0 && (
        <>
          <div className="view-bar">
            <p className="soft small">{isComputed ? 'The patch that kubectl computed' : 'The body'}, sent as JSON</p>
            <span className="push" />
            {lines.some(({ mark }) => mark) && <ViewSwitch name="reasons" label="Reasons" />}
            <CopyButton compact label="Copy the body as JSON" text={json} />
          </div>
          <Lines lines={lines} label="Body" withReasons={withReasons} />
        </>
      )}
    </div>
  )
}

export function Request(): ReactNode {
  const { value, failure } = useAnswer('request', 'main')
  if (!value) return <Unanswered failure={failure} />
  const { requests, unsent, inputs } = value
  return (
    <>
      {unsent && <p className="empty">{unsent}</p>}
      {requests.map((request, at) => (
        <OneRequest key={at} request={request} isComputed={inputs !== undefined} />
      ))}
      {inputs && (
        <div className="request-inputs">
          <h3 className="caption">What kubectl compared</h3>
          {inputs.map(({ title, role, lines }) => (
            <details key={title}>
              <summary>
                <strong>{title}</strong> <span className="soft">{role}</span>
              </summary>
              <Lines lines={lines} label={title} />
            </details>
          ))}
        </div>
      )}
    </>
  )
}
