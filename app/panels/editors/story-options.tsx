// What makes a step part of a story.
import type { ReactNode } from 'react'
import type { Expectation } from '../../../src/workbench/light.ts'
import { setRelease } from '../../state/scenario/releases.ts'
import { Field } from '../../ui/field.tsx'
import { optionFor, ReleaseOptions } from '../header/release-options.tsx'
import { Choices } from './option-fields.tsx'
import type { StepProps } from './step-props.ts'
import { TaskOptions } from './task-options.tsx'

const EXPECTATIONS: Expectation[] = ['accepted', 'refused', 200, 201, 400, 403, 404, 409, 415, 422, 500]

export function StoryOptions(props: StepProps): ReactNode {
  const { name, step, index, edit } = props
  const { kubernetes, note = '', expect } = step
  const expectations = [...EXPECTATIONS, expect]
  return (
    <>
      {index !== undefined && (name === 'Submitted' || kubernetes) && (
        <Field label="Upgrade the cluster before this step">
          <select
            className="input"
            value={optionFor(kubernetes ?? '') ?? ''}
            onChange={({ target }) => setRelease(index, target.value || undefined)}
          >
            <option value="">no upgrade</option>
            <ReleaseOptions />
          </select>
        </Field>
      )}
      <Field label="Note" help="Shown above the editors. It takes **bold**, *italics*, `code`, lists and links.">
        <textarea
          className="input"
          rows={3}
          value={note}
          onChange={({ target }) => edit({ note: target.value || undefined })}
        />
      </Field>
      <Field label="Expected verdict" help="kube-whatif run fails if it turns out otherwise.">
        <select
          className="input"
          value={expect ?? ''}
          onChange={({ target }) => edit({ expect: expectations.find((one) => `${one}` === target.value) })}
        >
          <option value="">not stated</option>
          <Choices values={expectations} />
        </select>
      </Field>
      {name === 'Submitted' && <TaskOptions {...props} />}
    </>
  )
}
