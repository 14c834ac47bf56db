import type { ReactNode } from 'react'
import { takesOption } from '../../../src/workbench/light.ts'
import { editSubmitted, submittedStep } from '../../state/scenario/edits.ts'
import { exampleMistake } from '../../state/scenario/example.ts'
import { useStore } from '../../state/scenario/store.ts'
import { currentStep } from '../../state/scenario/view.ts'
import { Guarded } from '../../ui/guarded.tsx'
import { Icon } from '../../ui/icon.tsx'
import { onFirstUse } from '../../ui/on-first-use.tsx'
import './editors.css'
import { Existing } from './existing.tsx'
import { OpenButton, Pane } from './pane.tsx'
import type { StepProps } from './step-props.ts'
import { StepControls, StepEditor, useTextIdentity } from './step.tsx'

const Edited = onFirstUse(async () => (await import('./edited.tsx')).Edited)

const setText = (submitted: string): void => editSubmitted({ submitted })

function Submitted(): ReactNode {
  const step = useStore(({ scenario }) => submittedStep(scenario))
  const index = useStore(({ scenario }) => currentStep(scenario))
  const identity = useTextIdentity()
  const isEdit = takesOption(step.verb, 'edited') && /(?:^|\s)edit\s/.test(step.submitted)
  const mistake = exampleMistake(step)
  const props: StepProps = { name: 'Submitted', step, index, edit: editSubmitted }
  return (
    <Pane name="Submitted" setText={setText}>
      <div className="bar">
        <h2>Submitted</h2>
        <StepControls {...props} />
        <span className="row push">
          {mistake && (
            <button className="button small try-mistake" onClick={() => setText(mistake)}>
              <Icon name="bulb" />
              Try a mistake
            </button>
          )}
          <OpenButton name="Submitted" setText={setText} />
        </span>
      </div>
      <StepEditor {...props} />
      <Guarded>{isEdit && <Edited {...props} identity={identity} />}</Guarded>
    </Pane>
  )
}

export function Editors(): ReactNode {
  return (
    <div className="halves editors">
      <Existing />
      <Submitted />
    </div>
  )
}
