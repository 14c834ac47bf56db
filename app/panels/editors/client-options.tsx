// The options of a step's client. The table of verbs says which of them a verb takes.
import { Fragment, type ReactNode } from 'react'
import { takesOption, VALIDATIONS, VERB_TABLE, type StepOption } from '../../../src/workbench/light.ts'
import { merged } from '../../state/scenario/edits.ts'
import { useStore } from '../../state/scenario/store.ts'
import { Field } from '../../ui/field.tsx'
import { DEFAULT_HELM_RELEASE, helmReleasesAround } from './helm-releases.ts'
import { Choices, ListOption, SwitchOption, TextOption, type Suggestion } from './option-fields.tsx'
import type { StepProps } from './step-props.ts'

const SUBRESOURCES = ['status', 'scale', 'resize', 'ephemeralcontainers']
const CONTROLLERS = [
  { label: 'Argo CD', fieldManager: 'argocd-controller' },
  { label: 'Flux', fieldManager: 'kustomize-controller' },
  { label: 'Flux Helm', fieldManager: 'helm-controller' },
]
const MOST_RELEASES = 3

/** Helm adopts an object only if both the release's name and its namespace match, so one click sets both. */
function HelmRelease({ step, index, edit }: StepProps): ReactNode {
  const scenario = useStore((state) => state.scenario)
  const { helmRelease = DEFAULT_HELM_RELEASE.name, namespace: own = DEFAULT_HELM_RELEASE.namespace } = step
  const releases = helmReleasesAround(scenario, index).slice(0, MOST_RELEASES)
  const suggestions = releases.map(({ name, namespace }): Suggestion => ({
    label: `Use ${name} in ${namespace}`,
    isInForce: name === helmRelease && namespace === own,
    take: () => edit({ helmRelease: name, namespace: namespace === 'default' ? undefined : namespace }),
  }))
  return (
    <TextOption
      label="Helm release"
      value={step.helmRelease}
      placeholder={DEFAULT_HELM_RELEASE.name}
      suggestions={suggestions}
      onChange={(value) => edit({ helmRelease: value })}
    />
  )
}

/** These controllers force their applies. */
function FieldManager({ step, edit }: StepProps): ReactNode {
  const { applies, fieldManager: own = '' } = VERB_TABLE[step.verb]
  const suggestions = CONTROLLERS.map(({ label, fieldManager }): Suggestion => ({
    label,
    isInForce: fieldManager === step.fieldManager,
    take: () => edit({ fieldManager, force: true }),
  }))
  return (
    <TextOption
      label="Field manager"
      value={step.fieldManager}
      placeholder={own}
      suggestions={applies === 'server-side' ? suggestions : []}
      onChange={(fieldManager) => edit({ fieldManager })}
    />
  )
}

/** A patch's target may have a namespace of its own, which this one then takes the place of. */
function Namespace({ step: { verb, namespace, target }, edit }: StepProps): ReactNode {
  const isPatch = takesOption(verb, 'target')
  return (
    <TextOption
      label="Namespace"
      value={(isPatch && target?.namespace) || namespace}
      placeholder={isPatch && !target ? 'that of the last object' : 'default'}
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
  fieldManager: (props) => <FieldManager {...props} />,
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
