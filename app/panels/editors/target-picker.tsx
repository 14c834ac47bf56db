import type { ReactNode } from 'react'
import type { Target } from '../../../src/workbench/light.ts'
import { useStore } from '../../state/scenario/store.ts'
import type { StepProps } from './step-props.ts'

const keyOf = ({ apiVersion, kind, name, namespace }: Target): string => [apiVersion, kind, name, namespace].join(' ')

const labelOf = ({ kind, name, namespace }: Target): string =>
  `${kind}/${name}${namespace && namespace !== 'default' ? ` in ${namespace}` : ''}`

/** Which object a patch is sent to. */
export function TargetPicker({ step: { target, namespace }, edit }: StepProps): ReactNode {
  const written = useStore(({ latest }) => latest?.report.targets) ?? []
  const targets = new Map([...written, ...(target ? [target] : [])].map((one) => [keyOf(one), one]))
  const last = written.at(-1)
  // Options can send the patch to another namespace, unless the target names its own.
  const implied = last && { ...last, namespace: last.namespace && (namespace || last.namespace) }
  return (
    <select
      className="input"
      aria-label="Target"
      value={target ? keyOf(target) : ''}
      onChange={(event) => edit({ target: targets.get(event.target.value), namespace: undefined })}
    >
      <option value="">
        {implied
          ? `${labelOf(implied)}${implied.namespace === last.namespace ? ' (last written)' : ''}`
          : 'no object to patch'}
      </option>
      {[...targets].map(([key, one]) => (
        <option key={key} value={key}>
          {labelOf(one)}
        </option>
      ))}
    </select>
  )
}
