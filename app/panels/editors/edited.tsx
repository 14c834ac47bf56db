// For `kubectl edit`: the live object, in an editor under the command line.
import type { ReactNode } from 'react'
import type { Finding } from '../../../src/workbench/light.ts'
import { Editor } from '../../editor/editor.tsx'
import { useAnswerAbout } from '../../state/answers/use-answer.ts'
import { useStore } from '../../state/scenario/store.ts'
import './options.css'
import type { StepProps } from './step-props.ts'

const NO_FINDINGS: Finding[] = []

export function Edited({ step: { edited }, edit, identity }: StepProps & { identity: string }): ReactNode {
  const latest = useStore((state) => state.latest)
  const { value: editable } = useAnswerAbout(latest, 'editable', 'main')
  const text = edited ?? editable
  if (text === undefined) return null
  return (
    <div className="edited">
      <div className="row small soft">
        {edited === undefined ? 'kubectl opens this. Change it, and it counts as saved.' : 'As you saved it.'}
        {edited !== undefined && (
          <button className="link push" onClick={() => edit({ edited: undefined })}>
            Start again from the live object
          </button>
        )}
      </div>
      <Editor
        name="Edited"
        text={text}
        identity={identity}
        findings={NO_FINDINGS}
        placeholder=""
        onChange={(saved) => edit({ edited: saved })}
      />
    </div>
  )
}
