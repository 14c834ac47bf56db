// A step's controls in a pane's bar, and its editor.
import { memo, type ReactNode } from 'react'
import { isPatchVerb, ORIGIN_VERBS, VERB_TABLE, VERBS, type Finding, type Verb } from '../../../src/workbench/light.ts'
import { Editor } from '../../editor/editor.tsx'
import { withVerb } from '../../state/scenario/edits.ts'
import { firstChangedLine } from '../../state/scenario/first-change.ts'
import { isConcealed, useStore } from '../../state/scenario/store.ts'
import { currentStep } from '../../state/scenario/view.ts'
import { Guarded } from '../../ui/guarded.tsx'
import { onFirstUse } from '../../ui/on-first-use.tsx'
import { Popover } from '../../ui/popover.tsx'
import { optionTags } from './option-tags.ts'
import type { StepProps } from './step-props.ts'

const Options = onFirstUse(async () => (await import('./options.tsx')).Options)
const TargetPicker = onFirstUse(async () => (await import('./target-picker.tsx')).TargetPicker)

const NO_FINDINGS: Finding[] = []
const SENDING_VERBS = VERBS.filter((verb) => VERB_TABLE[verb].client !== 'storage')
const EMPTY_CLUSTER =
  'Nothing exists yet.\nPaste the output of kubectl get -o yaml, or a manifest that was applied before.'
const PLACEHOLDERS = {
  manifest: 'Paste a manifest or a kubectl command, or drop files or a folder here.',
  patch: 'Type or paste a patch.',
  command: 'kubectl scale deployment/web --replicas=3',
}

interface VerbProps extends Pick<StepProps, 'name' | 'edit'> {
  own: Verb
  label: 'label' | 'shortLabel'
}

/** A keystroke leaves it alone. */
const VerbSelect = memo(function VerbSelect({ name, edit, own, label }: VerbProps): ReactNode {
  const verbs = [...new Set([...(name === 'Existing' ? ORIGIN_VERBS : SENDING_VERBS), own])]
  return (
    <select
      className="input"
      aria-label={name === 'Existing' ? 'Got there by' : 'Verb'}
      value={own}
      onChange={({ target }) => edit(withVerb(verbs[target.selectedIndex] ?? own))}
    >
      {verbs.map((verb) => (
        <option key={verb} value={verb}>
          {VERB_TABLE[verb][label]}
        </option>
      ))}
    </select>
  )
})

export function StepControls(props: StepProps): ReactNode {
  const { name, step, edit } = props
  const tags = optionTags(step)
  // On a phone the long labels would all be cut off after "kubectl".
  const label = matchMedia('(width < 30rem)').matches ? 'shortLabel' : 'label'
  return (
    <>
      <VerbSelect name={name} edit={edit} own={step.verb} label={label} />
      <Guarded>{isPatchVerb(step.verb) && <TargetPicker {...props} />}</Guarded>
      <Popover label="Options" name={`Options of ${name}`} wide>
        <Options {...props} />
      </Popover>
      {tags.map((tag, at) => (
        <span key={at} className="tag accent option-tag" title={tag}>
          {tag}
        </span>
      ))}
    </>
  )
}

/** Counted from the end, a step stays the same one when Existing is filled or emptied. */
export const useTextIdentity = (): string =>
  useStore(({ opened, scenario }) => `${opened}/${scenario.steps.length - currentStep(scenario)}`)

export function StepEditor({ name, step, index, edit }: StepProps): ReactNode {
  const findings = useStore((state) => {
    const played = index === undefined || isConcealed(state, index) ? undefined : state.latest?.report.steps[index]
    return played?.findings.length ? played.findings : NO_FINDINGS
  })
  const startLine = useStore(({ scenario }) => firstChangedLine(scenario))
  const identity = useTextIdentity()
  const { takes } = VERB_TABLE[step.verb]
  return (
    <Editor
      name={name}
      text={step.submitted}
      language={takes === 'command' ? 'kubectl' : 'yaml'}
      identity={identity}
      startLine={startLine}
      findings={step.submitted.trim() === '' ? NO_FINDINGS : findings}
      placeholder={name === 'Existing' ? EMPTY_CLUSTER : PLACEHOLDERS[takes]}
      onChange={(submitted) => edit({ submitted })}
    />
  )
}
