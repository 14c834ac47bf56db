import type { ReactNode } from 'react'
import { isPatchVerb, VALIDATIONS, type Expectation, type Validation } from '../../../src/workbench/light.ts'
import { setRelease } from '../../state/scenario/releases.ts'
import { Field } from '../../ui/field.tsx'
import { optionFor, ReleaseOptions } from '../header/release-options.tsx'
import type { StepProps } from './editors.tsx'

const SUBRESOURCES = ['status', 'scale', 'resize', 'ephemeralcontainers']
const VERDICTS: Expectation[] = ['accepted', 'refused']

const Choices = ({ values }: { values: (string | number | undefined)[] }): ReactNode =>
  [...new Set(values)].map((value) => value !== undefined && value !== '' && <option key={value}>{value}</option>)

function KubectlOptions({ step, edit }: StepProps): ReactNode {
  const { verb, subresource = '', fieldManager = '', force = false, validate = 'strict', namespace = '' } = step
  const writes = verb !== 'store' && verb !== 'delete'
  return (
    <>
      {(subresource || (writes && verb !== 'create' && verb !== 'apply')) && (
        <Field label="Subresource">
          <select
            className="input"
            value={subresource}
            onChange={({ target }) => edit({ subresource: target.value || undefined })}
          >
            <option value="">none</option>
            <Choices values={[...SUBRESOURCES, subresource]} />
          </select>
        </Field>
      )}
      {(fieldManager || writes) && (
        <Field label="Field manager">
          <input
            className="input"
            value={fieldManager}
            placeholder="the verb's own"
            spellCheck={false}
            onChange={({ target }) => edit({ fieldManager: target.value || undefined })}
          />
        </Field>
      )}
      {verb === 'server-side-apply' && (
        <label className="check">
          <input type="checkbox" checked={force} onChange={() => edit({ force: !force || undefined })} />
          Force conflicts
        </label>
      )}
      {(step.validate ?? (writes && !isPatchVerb(verb))) && (
        <Field label="Validation">
          <select
            className="input"
            value={validate}
            onChange={({ target: { value } }) =>
              edit({ validate: value === 'strict' ? undefined : (value as Validation) })
            }
          >
            <Choices values={[...VALIDATIONS]} />
          </select>
        </Field>
      )}
      <Field label="Namespace">
        <input
          className="input"
          value={namespace}
          placeholder="default"
          spellCheck={false}
          onChange={({ target }) => edit({ namespace: target.value || undefined })}
        />
      </Field>
    </>
  )
}

/** kubectl's flags for a step, then what makes it part of a story. */
export function Options(props: StepProps): ReactNode {
  const { name, step, index, edit } = props
  const { kubernetes, note = '', expect } = step
  const setExpect = (text: string): void =>
    edit({ expect: text === '' ? undefined : (VERDICTS.find((verdict) => verdict === text) ?? Number(text)) })
  return (
    <div className="stack">
      <KubectlOptions {...props} />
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
        <select className="input" value={expect ?? ''} onChange={({ target }) => setExpect(target.value)}>
          <option value="">not stated</option>
          <Choices values={[...VERDICTS, 200, 201, 400, 403, 404, 409, 422, expect]} />
        </select>
      </Field>
    </div>
  )
}
