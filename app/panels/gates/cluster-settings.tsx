import { useState, type ReactNode } from 'react'
import { checkScenario, type Scenario } from '../../../src/workbench/light.ts'
import { messageOf } from '../../state/address/address.ts'
import { editScenario } from '../../state/scenario/edits.ts'
import { useStore } from '../../state/scenario/store.ts'
import { Field } from '../../ui/field.tsx'

interface Props {
  label: string
  usual: string
  value: string
  read: (text: string) => Partial<Scenario>
}

/** The scenario takes the text whenever it is valid; until then it stays here, with what is wrong. */
function Setting({ label, usual, value, read }: Props): ReactNode {
  const [draft, setDraft] = useState<{ text: string; problem?: string }>()
  const change = (text: string): void => {
    try {
      checkScenario({ kubernetes: '', steps: [], ...read(text.trim()) })
      editScenario(read(text.trim()))
      setDraft({ text })
    } catch (error) {
      setDraft({ text, problem: messageOf(error).replace(/^The scenario's \S+/, 'Not applied: it') })
    }
  }
  return (
    <Field label={label} problem={draft?.problem}>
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
  const serviceCIDRs = useStore(({ scenario }) => scenario.serviceCIDRs)
  const nodePortRange = useStore(({ scenario }) => scenario.nodePortRange)
  return (
    <div className="cluster-settings" role="group" aria-label="Cluster settings">
      <Setting
        label="Service CIDRs"
        usual="10.96.0.0/12"
        value={serviceCIDRs?.join(', ') ?? ''}
        read={(text) => ({ serviceCIDRs: text ? text.split(/[\s,]+/).filter(Boolean) : undefined })}
      />
      <Setting
        label="NodePort range"
        usual="30000-32767"
        value={nodePortRange ?? ''}
        read={(text) => ({ nodePortRange: text || undefined })}
      />
    </div>
  )
}
