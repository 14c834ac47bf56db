import { checkCounters, sameMeaning } from '../../checks/common.ts'
import { typed } from '../../errors/field-error.ts'
import type { Field } from '../../errors/field.ts'
import { clone, isEmpty } from '../../values/json.ts'
import { longName } from '../../checks/names.ts'
import { change, setDefault } from '../../provenance/reasons.ts'
import { selectorText } from '../../checks/selector.ts'
import type { Release } from '../../releases/release.ts'
import type { ReplicationController, ReplicationControllerSpec } from '../../schema/generated/types/core-v1.ts'
import type { Kind } from '../kind.ts'
import { checkMetadata, checkMetadataUpdate } from '../shared/metadata.ts'
import { defaultPodTemplate } from '../shared/pod-spec/index.ts'
import { preparation, statusRules } from '../shared/preparation.ts'
import { checkReplicaStatus, checkReplicatedTemplate } from '../shared/workload/replicas.ts'
import { prepareTemplate, workloadWarnings } from '../shared/workload/template-hooks.ts'
import { checkSelectsTemplate } from '../shared/workload/template.ts'

function defaults({ metadata, spec }: ReplicationController, release: Release): void {
  const labels = spec.template?.metadata.labels
  const reason = "Left empty, it is copied from the template's labels."
  if (labels && isEmpty(spec.selector)) change(spec, 'selector', clone(labels), reason)
  if (labels && isEmpty(metadata.labels)) change(metadata, 'labels', clone(labels), reason)
  setDefault(spec, 'replicas', 1)
  if (spec.template) defaultPodTemplate(spec.template, release)
}

const COUNTERS = ['replicas', 'minReadySeconds'] as const

const isDeclarative = (release: Release): boolean =>
  release.before(36) && release.enabled('DeclarativeValidation') && release.enabled('DeclarativeValidationTakeover')

/** Declarative validation checks the counters once, and from 1.34 only those that the write changes. */
function checkDeclared(
  spec: ReplicationControllerSpec,
  old: ReplicationControllerSpec | undefined,
  field: Field,
): void {
  if (!isDeclarative(field.release)) return
  const due = COUNTERS.filter((name) => field.release.before(34) || spec[name] !== old?.[name])
  checkCounters(spec, due, field)
}

function checkSpec(spec: ReplicationControllerSpec, old: ReplicationControllerSpec | undefined, field: Field): void {
  const { selector, template, replicas } = spec
  if (!isDeclarative(field.release)) checkCounters(spec, COUNTERS, field)
  if (isEmpty(selector)) field.at('selector').required()
  if (!template) return field.at('template').required()
  checkSelectsTemplate({ matchLabels: selector }, template, field.at('template'))
  checkReplicatedTemplate({ template, replicas }, old?.template, 'ReplicationController', field.at('template'))
}

function check({ metadata, spec }: ReplicationController, old: ReplicationController | undefined, root: Field): void {
  // From 1.35 only the name is checked, and no longer the generateName that it came from.
  const checked = root.release.since(35) ? { ...metadata, generateName: undefined } : metadata
  checkMetadata(checked, root.at('metadata'), longName)
  checkSpec(spec, old?.spec, root.at('spec'))
}

/** These annotations mark the fields that were lost when the object was converted from a ReplicaSet. */
function checkNonConvertible({ spec }: ReplicationController, old: ReplicationController, root: Field): void {
  for (const [key, value] of Object.entries(old.metadata.annotations ?? {})) {
    const [prefix, lost] = key.split('/')
    if (prefix !== 'non-convertible.kubernetes.io' || !lost) continue
    if (lost !== 'spec.selector') root.at(lost).report('FieldValueNotFound', 'unknown non-convertible field', { value })
    else if (!sameMeaning(spec.selector, old.spec.selector))
      root
        .at('spec', 'selector')
        .invalid(typed(spec.selector, 'map[string]string'), 'cannot update non-convertible selector')
  }
}

export const kind: Kind<ReplicationController> = {
  storageFolder: 'controllers',
  defaults,
  ...preparation<ReplicationController>({ replicas: 0 }, prepareTemplate),
  validate(controller, root) {
    check(controller, undefined, root)
    checkDeclared(controller.spec, undefined, root.at('spec'))
  },
  validateUpdate(controller, old, root) {
    // Older servers check the whole object first, and so list the spec's errors twice.
    if (root.release.before(35)) check(controller, old, root)
    checkMetadataUpdate(controller.metadata, old.metadata, root.at('metadata'))
    checkSpec(controller.spec, old.spec, root.at('spec'))
    checkDeclared(controller.spec, old.spec, root.at('spec'))
    checkNonConvertible(controller, old, root)
  },
  warnings(controller, old, context) {
    // Before 1.38 an update is warned about the old template.
    const { spec } = old && context.release.before(38) ? old : controller
    return workloadWarnings({ ...controller, spec }, old, context)
  },
  subresources: {
    status: statusRules(({ status }, _old, field) => checkReplicaStatus(status, 'fullyLabeledReplicas', field)),
  },
  scale: {
    replicasPath: ['spec', 'replicas'],
    read: ({ spec, status }) => ({
      replicas: spec.replicas,
      statusReplicas: status.replicas,
      selector: selectorText({ matchLabels: spec.selector }),
    }),
  },
}
