// The second tab of the Existing pane: what the cluster holds besides the story.
import { Fragment, type ReactNode } from 'react'
import type { Finding } from '../../../src/workbench/light.ts'
import { Editor } from '../../editor/editor.tsx'
import { reveal } from '../../editor/handle.ts'
import { editCluster, editScenario } from '../../state/scenario/edits.ts'
import { releaseAt } from '../../state/scenario/releases.ts'
import { useStore } from '../../state/scenario/store.ts'
import { CopyButton } from '../../ui/copy-button.tsx'
import { Popover } from '../../ui/popover.tsx'
import { exportCommand } from './export-command.ts'
import { SwitchOption } from './option-fields.tsx'
import './options.css'
import type { ClusterReport } from './use-cluster-report.ts'

const NO_FINDINGS: Finding[] = []
const MOST_LISTED = 20
const LONGEST_MESSAGE = 300
const PLACEHOLDER =
  'What the cluster holds besides the steps: CRDs, namespaces, policies, quotas and classes.\n' +
  'It is there before the first step, and is never pruned. Export has the kubectl command.'

function Export(): ReactNode {
  const command = useStore(({ scenario }) => exportCommand(releaseAt(scenario, 'scenario').minor))
  return (
    <div className="stack">
      <p>Run this, then drop the file on the Cluster tab. It only reads, and takes no Secrets.</p>
      <pre className="export-command">
        {command.split(/(?<=,)/).map((part) => (
          <Fragment key={part}>
            {part}
            <wbr />
          </Fragment>
        ))}
      </pre>
      <CopyButton label="Copy the export command" text={command} className="" />
    </div>
  )
}

function Faults({ findings }: { findings: Finding[] }): ReactNode {
  return (
    <ul className="stack cluster-faults">
      {findings.slice(0, MOST_LISTED).map(({ message, sort, places: [place] }, at) => (
        <li key={at}>
          <code className={sort === 'error' ? 'bad' : 'warn'}>
            {message.length > LONGEST_MESSAGE ? `${message.slice(0, LONGEST_MESSAGE)}…` : message}
          </code>{' '}
          {place && (
            <button
              className="link place"
              onClick={({ currentTarget }) => {
                currentTarget.closest<HTMLElement>('[popover]')?.hidePopover()
                reveal('Cluster', place)
              }}
            >
              line {place.line}
            </button>
          )}
        </li>
      ))}
      {findings.length > MOST_LISTED && <li className="soft">The others are underlined in the text.</li>}
    </ul>
  )
}

export function ClusterControls({ report }: { report: ClusterReport | undefined }): ReactNode {
  const assumes = useStore(({ scenario }) => scenario.unknownKinds === 'assume')
  const { findings = NO_FINDINGS, leftOut = 0 } = report ?? {}
  const warnings = findings.length === 1 ? '1 warning' : `${findings.length} warnings`
  return (
    <>
      <Popover label="Export" name="Export your cluster" wide>
        <Export />
      </Popover>
      <Popover label="Options" name="Options of Cluster">
        <SwitchOption
          label="Take a kind that has no CRD, unchecked"
          isOn={assumes}
          onChange={(isOn) => editScenario({ unknownKinds: isOn && 'assume' })}
        />
      </Popover>
      {assumes && <span className="tag accent option-tag">assumes kinds</span>}
      {findings.length > 0 && (
        <Popover
          label={<span className={leftOut > 0 ? 'bad' : 'warn'}>{leftOut > 0 ? `${leftOut} left out` : warnings}</span>}
          name="Faults in Cluster"
          wide
        >
          <Faults findings={findings} />
        </Popover>
      )}
    </>
  )
}

export function ClusterEditor({ report }: { report: ClusterReport | undefined }): ReactNode {
  const text = useStore(({ scenario }) => scenario.cluster ?? '')
  const opened = useStore((state) => state.opened)
  return (
    <Editor
      name="Cluster"
      text={text}
      identity={`${opened}`}
      findings={report?.findings ?? NO_FINDINGS}
      placeholder={PLACEHOLDER}
      onChange={editCluster}
    />
  )
}
