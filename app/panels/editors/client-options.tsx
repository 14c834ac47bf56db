// The options of a step's client. The table of verbs says which of them a verb takes.
import { Fragment, type ReactNode } from 'react'
import { takesOption, VALIDATIONS, VERB_TABLE, type Scenario, type StepOption } from '../../../src/workbench/light.ts'
import { merged } from '../../state/scenario/edits.ts'
import { useStore } from '../../state/scenario/store.ts'
import { Field } from '../../ui/field.tsx'
import { Choices, ListOption, SwitchOption, TextOption, type Suggestion } from './option-fields.tsx'
import type { StepProps } from './step-props.ts'

const SUBRESOURCES = ['status', 'scale', 'resize', 'ephemeralcontainers']
const CONTROLLERS: Suggestion[] = [
  { label: 'Argo CD', value: 'argocd-controller' },
  { label: 'Flux', value: 'kustomize-controller' },
  { label: 'Flux Helm', value: 'helm-controller' },
]
const MOST_SUGGESTIONS = 3

/** The values of an annotation of Helm's on the objects that exist before a step. */
function helmAnnotations({ cluster = '', steps }: Scenario, before: number, name: string): Suggestion[] {
  const pattern = new RegExp(`meta\\.helm\\.sh/${name}["']?: *["']?([a-z\\d][a-z\\d.-]*)`, 'g')
  const texts = [cluster, ...steps.slice(0, before).map(({ submitted }) => submitted)]
  const values = new Set(texts.flatMap((text) => [...text.matchAll(pattern)].flatMap(([, value]) => value ?? [])))
  return [...values].slice(0, MOST_SUGGESTIONS).map((value) => ({ value, label: `${value}, as in the cluster` }))
}

function HelmRelease({ step, index = 0, edit }: StepProps): ReactNode {
  const scenario = useStore((state) => state.scenario)
  return (
    <TextOption
      label="Helm release"
      value={step.helmRelease}
      placeholder="release"
      suggestions={helmAnnotations(scenario, index, 'release-name')}
      onChange={(helmRelease) => edit({ helmRelease })}
    />
  )
}

/** A patch's target may have a namespace of its own, which this one then takes the place of. */
function Namespace({ step: { verb, namespace, target }, index = 0, edit }: StepProps): ReactNode {
  const scenario = useStore((state) => state.scenario)
  const isPatch = takesOption(verb, 'target')
  return (
    <TextOption
      label="Namespace"
      value={(isPatch && target?.namespace) || namespace}
      placeholder={isPatch && !target ? 'that of the last object' : 'default'}
      suggestions={VERB_TABLE[verb].client === 'helm' ? helmAnnotations(scenario, index, 'release-namespace') : []}
      onChange={(value) => edit({ namespace: value, target: target && merged(target, { namespace: undefined }) })}
    />
  )
}

function Subresource({ step: { subresource = '' }, edit }: StepProps): ReactNode {
  return (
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
  )
}

function Validation({ step: { validate = 'strict' }, edit }: StepProps): ReactNode {
  const choose = (chosen: string): void =>
    edit({ validate: chosen === 'strict' ? undefined : VALIDATIONS.find((value) => value === chosen) })
  return (
    <Field label="Validation">
      <select className="input" value={validate} onChange={({ target }) => choose(target.value)}>
        <Choices values={VALIDATIONS} />
      </select>
    </Field>
  )
}

type Control = (props: StepProps) => ReactNode

/** In the order in which they are shown. A patch's target and an edited text have their places outside Options. */
const CONTROLS: Record<Exclude<StepOption, 'target' | 'edited'>, Control> = {
  helmRelease: (props) => <HelmRelease {...props} />,
  fieldManager: ({ step: { verb, fieldManager }, edit }) => (
    <TextOption
      label="Field manager"
      value={fieldManager}
      placeholder={VERB_TABLE[verb].fieldManager ?? ''}
      suggestions={VERB_TABLE[verb].applies === 'server-side' ? CONTROLLERS : []}
      onChange={(value) => edit({ fieldManager: value })}
    />
  ),
  namespace: (props) => <Namespace {...props} />,
  subresource: (props) => <Subresource {...props} />,
  validate: (props) => <Validation {...props} />,
  as: ({ step, edit }) => (
    <TextOption
      label="As user"
      value={step.as}
      placeholder="admin"
      onChange={(as) => edit({ as, ...(!as && { asGroups: undefined }) })}
    />
  ),
  asGroups: ({ step, edit }) =>
    step.as && (
      <ListOption
        label="In groups"
        values={step.asGroups}
        separator=", "
        placeholder="one, another"
        onChange={(asGroups) => edit({ asGroups })}
      />
    ),
  flags: ({ step, edit }) => (
    <ListOption
      label="More flags"
      values={step.flags}
      separator=" "
      placeholder="such as --dry-run"
      onChange={(flags) => edit({ flags })}
    />
  ),
  force: ({ step, edit }) => (
    <SwitchOption label="Force conflicts" isOn={step.force} onChange={(force) => edit({ force })} />
  ),
  prune: ({ step, edit }) => (
    <SwitchOption
      label="Prune: delete what the step before had and this lacks"
      isOn={step.prune}
      onChange={(prune) => edit({ prune })}
    />
  ),
}

export function ClientOptions(props: StepProps): ReactNode {
  const taken: readonly string[] = VERB_TABLE[props.step.verb].options
  return (
    <div className="client-options">
      {Object.entries(CONTROLS).map(
        ([option, control]) => taken.includes(option) && <Fragment key={option}>{control(props)}</Fragment>,
      )}
    </div>
  )
}
