import { useState, type ReactNode } from 'react'
import { rangesProblem, type Ranges } from '../../../src/workbench/server-flags.ts'
import { editScenario } from '../../state/scenario/edits.ts'
import { useStore } from '../../state/scenario/store.ts'
import { Field } from '../../ui/field.tsx'

interface Props {
  label: string
  usual: string
  read: (text: string) => Ranges
  print: (ranges: Ranges) => string
}

interface Draft {
  text: string
  problem?: string
  /** The setting before the typing began. */
  original: string
  /** The setting as this draft left it. If the scenario has another, as after an undo, the draft is over. */
  applied: string
}

/**
 * The scenario takes the text whenever it is valid. While it isn't, the setting is what it was before the typing began,
 * and not some start of the text that happened to be valid.
 */
function Setting({ label, usual, read, print }: Props): ReactNode {
  const value = useStore(({ scenario }) => print(scenario))
  const [lastDraft, setDraft] = useState<Draft>()
  const draft = lastDraft?.applied === value ? lastDraft : undefined
  const change = (text: string): void => {
    const original = draft?.original ?? value
    const problem = rangesProblem(read(text.trim()))
    const ranges = read(problem ? original : text.trim())
    if (print(ranges) !== value) editScenario(ranges)
    setDraft({ text, problem, original, applied: print(ranges) })
  }
  return (
    <Field
      label={label}
      problem={draft?.problem && `Not applied: ${draft.problem.replace(/\.$/, '')}. ${value || usual} is in force.`}
    >
      <input
        className="input"
        value={draft?.text ?? value}
        placeholder={usual}
        spellCheck={false}
        onChange={({ target }) => change(target.value)}
        onBlur={() => draft?.problem ?? setDraft(undefined)}
      />
    </Field>
  )
}

export function ClusterSettings(): ReactNode {
  return (
    <div className="cluster-settings" role="group" aria-label="Cluster settings">
      <Setting
        label="Service CIDRs"
        usual="10.96.0.0/12"
        read={(text) => ({ serviceCIDRs: text ? text.split(/[\s,]+/).filter(Boolean) : undefined })}
        print={({ serviceCIDRs = [] }) => serviceCIDRs.join(', ')}
      />
      <Setting
        label="NodePort range"
        usual="30000-32767"
        read={(text) => ({ nodePortRange: text || undefined })}
        print={({ nodePortRange = '' }) => nodePortRange}
      />
    </div>
  )
}
