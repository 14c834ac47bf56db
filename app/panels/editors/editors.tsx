import type { ReactNode } from 'react'
import { VERB_LABELS, VERBS, type Finding, type Step, type Verb } from '../../../src/workbench/light.ts'
import { Editor } from '../../editor/editor.tsx'
import type { EditorName } from '../../editor/handle.ts'
import { editExisting, editSubmitted, withVerb } from '../../state/edits.ts'
import { useStore } from '../../state/store.ts'
import { currentStep } from '../../state/view.ts'

const NO_FINDINGS: Finding[] = []

function Pane({
  name,
  step,
  index,
  edit,
}: {
  name: EditorName
  step: Step
  index: number
  edit: (changes: Partial<Step>) => void
}): ReactNode {
  const findings = useStore(({ report }) => report?.steps[index]?.findings ?? NO_FINDINGS)
  const opened = useStore((state) => state.opened)
  return (
    <section className="pane" aria-label={name}>
      <div className="bar">
        <h2>{name}</h2>
        <select
          className="input"
          aria-label={`${name} verb`}
          value={step.verb}
          onChange={({ target }) => edit(withVerb(target.value as Verb))}
        >
          {VERBS.map((verb) => (
            <option key={verb} value={verb}>
              {VERB_LABELS[verb].long}
            </option>
          ))}
        </select>
      </div>
      <Editor
        name={name}
        text={step.submitted}
        identity={`${opened}`}
        findings={findings}
        placeholder=""
        onChange={(submitted) => edit({ submitted })}
      />
    </section>
  )
}

export function Editors(): ReactNode {
  const { scenario, blankExisting } = useStore()
  const current = currentStep(scenario)
  return (
    <div className="halves editors">
      <Pane
        name="Existing"
        step={current > 0 ? scenario.steps[0]! : blankExisting}
        index={current > 0 ? 0 : -1}
        edit={editExisting}
      />
      <Pane name="Submitted" step={scenario.steps[current]!} index={current} edit={editSubmitted} />
    </div>
  )
}
