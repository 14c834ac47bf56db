import { lazy, useState, type DragEvent, type ReactNode } from 'react'
import {
  isPatchVerb,
  ORIGIN_VERBS,
  VERB_TABLE,
  VERBS,
  type Finding,
  type Step,
  type Verb,
} from '../../../src/workbench/light.ts'
import { Editor } from '../../editor/editor.tsx'
import type { EditorName } from '../../editor/handle.ts'
import { editExisting, editSubmitted, withVerb } from '../../state/scenario/edits.ts'
import { firstChangedLine } from '../../state/scenario/first-change.ts'
import { openFiles, pickFiles } from '../../state/address/files.ts'
import { isConcealed, useStore } from '../../state/scenario/store.ts'
import { currentStep } from '../../state/scenario/view.ts'
import { Icon, VerdictIcon } from '../../ui/icon.tsx'
import { Popover } from '../../ui/popover.tsx'
import './editors.css'
import { TargetPicker } from './target-picker.tsx'

const Options = lazy(async () => ({ default: (await import('./options.tsx')).Options }))

const NO_FINDINGS: Finding[] = []
const PLACEHOLDERS: Record<EditorName, string> = {
  Existing: 'The cluster is empty.\nPaste the output of kubectl get -o yaml, or a manifest that was applied before.',
  Cluster: '',
  Submitted: 'Paste a manifest or a patch, or drop a file here.',
}

export interface StepProps {
  name: EditorName
  step: Step
  /** Absent while the Existing editor is empty. */
  index: number | undefined
  edit: (changes: Partial<Step>) => void
}

/** The options that are set, so that none hides behind the button. */
export const optionTags = (step: Step): string[] =>
  [
    step.subresource,
    step.fieldManager && `as ${step.fieldManager}`,
    step.force && 'force',
    step.validate && step.validate !== 'strict' && `validate=${step.validate}`,
    step.namespace && `in ${step.namespace}`,
    step.kubernetes && `upgrade to ${step.kubernetes}`,
    step.featureGates && 'gates change',
  ].filter((tag) => typeof tag === 'string' && tag !== '') as string[]

function ExistingVerdict(): ReactNode {
  const verdicts = useStore(({ latest }) => (latest?.report.step ? latest.report.steps[0]!.verdicts : undefined))
  if (!verdicts) return null
  const refused = verdicts.filter(({ accepted }) => !accepted).length
  return (
    <span className="small soft">
      <VerdictIcon accepted={refused === 0} />{' '}
      <span className="when-roomy">
        {refused > 0 ? `${refused} refused` : verdicts.length > 1 ? `${verdicts.length} objects stored` : 'stored'}
      </span>
    </span>
  )
}

/** In a longer story, the steps that lie between the two editors. */
function StepsBetween(): ReactNode {
  const current = useStore(({ scenario }) => currentStep(scenario))
  return current > 1 && <span className="tag">then {current === 2 ? 'step 2' : `steps 2–${current}`}</span>
}

function Pane({ identity, ...props }: StepProps & { identity: string }): ReactNode {
  const { name, step, index, edit } = props
  const findings = useStore((state) =>
    index === undefined || isConcealed(state, index) ? undefined : state.latest?.report.steps[index]?.findings,
  )
  const startLine = useStore(({ scenario }) => firstChangedLine(scenario))
  const [isDragging, setDragging] = useState(false)
  const setText = (submitted: string): void => edit({ submitted })
  const verbs = new Set([...(name === 'Existing' ? ORIGIN_VERBS : VERBS.slice(1)), step.verb])
  const onDrag = (event: DragEvent): void => {
    if (!event.dataTransfer.types.includes('Files')) return
    event.preventDefault()
    event.stopPropagation()
    setDragging(event.type === 'dragover')
    if (event.type === 'drop') void openFiles([...event.dataTransfer.files], setText)
  }
  return (
    <section
      className={isDragging ? 'pane dragging' : 'pane'}
      aria-label={name}
      onDragOverCapture={onDrag}
      onDragLeaveCapture={onDrag}
      onDropCapture={onDrag}
    >
      <div className="bar">
        <h2>{name}</h2>
        {name === 'Existing' && <span className="soft when-roomy">got there by</span>}
        <select
          className="input"
          aria-label={name === 'Existing' ? 'Got there by' : 'Verb'}
          value={step.verb}
          onChange={({ target }) => edit(withVerb(target.value as Verb))}
        >
          {[...verbs].map((verb) => (
            <option key={verb} value={verb}>
              {VERB_TABLE[verb].label}
            </option>
          ))}
        </select>
        {isPatchVerb(step.verb) && <TargetPicker {...props} />}
        <Popover label="Options" name={`Options of ${name}`}>
          <Options {...props} />
        </Popover>
        {optionTags(step).map((tag) => (
          <span key={tag} className="tag accent option-tag">
            {tag}
          </span>
        ))}
        <span className="row push">
          {name === 'Existing' && <ExistingVerdict />}
          {name === 'Existing' && <StepsBetween />}
          <button className="button quiet small" title="Open a file" onClick={() => pickFiles(setText)}>
            <Icon name="folder" label={`Open a file in ${name}`} />
          </button>
        </span>
      </div>
      <Editor
        name={name}
        text={step.submitted}
        identity={identity}
        startLine={startLine}
        findings={findings?.length ? findings : NO_FINDINGS}
        placeholder={PLACEHOLDERS[name]}
        onChange={setText}
      />
    </section>
  )
}

export function Editors(): ReactNode {
  const scenario = useStore((state) => state.scenario)
  const blank = useStore((state) => state.blankExisting)
  const opened = useStore((state) => state.opened)
  const [current, { steps }] = [currentStep(scenario), scenario]
  const existing = current > 0 ? { step: steps[0]!, index: 0 } : { step: blank, index: undefined }
  // Counted from the end, a step stays the same one when Existing is filled or emptied.
  const identity = `${opened}/${steps.length - current}`
  return (
    <div className="halves editors">
      <Pane name="Existing" {...existing} edit={editExisting} identity={identity} />
      <Pane name="Submitted" step={steps[current]!} index={current} edit={editSubmitted} identity={identity} />
    </div>
  )
}
