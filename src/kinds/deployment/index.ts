import { checkCounters, sameMeaning } from '../../checks/common.ts'
import type { Field } from '../../errors/field.ts'
import { clone } from '../../values/json.ts'
import { dnsSubdomain } from '../../checks/names.ts'
import { change, setDefault } from '../../provenance/reasons.ts'
import type { Release } from '../../releases/release.ts'
import type { Deployment, DeploymentSpec, DeploymentStrategy } from '../../schema/generated/types/apps-v1.ts'
import type { Context, Kind } from '../kind.ts'
import { checkMetadata, checkMetadataUpdate } from '../shared/metadata.ts'
import { defaultPodTemplate } from '../shared/pod-spec/index.ts'
import { preparation, statusRules } from '../shared/preparation.ts'
import { nextGeneration } from '../shared/strategy.ts'
import { checkAmount, checkShare, printedAmount, sizeOf } from '../shared/workload/amounts.ts'
import { checkCollisionCount } from '../shared/workload/counters.ts'
import {
  checkReplicaSpec,
  checkReplicaStatus,
  dropTerminatingReplicas,
  SCALE_BY_SELECTOR,
} from '../shared/workload/replicas.ts'
import { prepareTemplate, workloadWarnings } from '../shared/workload/template-hooks.ts'
import { checkSelectorKept } from '../shared/workload/template.ts'
import { checkRollback, keepRollback, rollbackProblem, tidyRollback } from './rollback.ts'

function defaults({ metadata, spec }: Deployment, release: Release): void {
  tidyRollback(metadata)
  setDefault(spec, 'replicas', 1)
  setDefault(spec, 'revisionHistoryLimit', 10)
  setDefault(spec, 'progressDeadlineSeconds', 600)
  if (setDefault(spec.strategy, 'type', 'RollingUpdate') === 'RollingUpdate') {
    const reason = 'The default for the RollingUpdate strategy.'
    const rollingUpdate = setDefault(spec.strategy, 'rollingUpdate', {}, reason)
    setDefault(rollingUpdate, 'maxUnavailable', '25%', reason)
    setDefault(rollingUpdate, 'maxSurge', '25%', reason)
  }
  defaultPodTemplate(spec.template, release)
}

function checkStrategy(strategy: DeploymentStrategy, field: Field): void {
  const { type, rollingUpdate } = strategy
  if (type === 'Recreate') {
    if (rollingUpdate) field.at('rollingUpdate').forbidden("may not be specified when strategy `type` is 'Recreate'")
    return
  }
  if (type !== 'RollingUpdate') return field.unsupported(strategy, ['Recreate', 'RollingUpdate'])
  const { maxUnavailable, maxSurge } = rollingUpdate ?? {}
  const unavailable = field.at('rollingUpdate', 'maxUnavailable')
  checkShare(maxUnavailable, unavailable)
  checkAmount(maxSurge, field.at('rollingUpdate', 'maxSurge'))
  if (sizeOf(maxUnavailable) === 0 && sizeOf(maxSurge) === 0)
    unavailable.invalid(printedAmount(maxUnavailable ?? 0), 'may not be 0 when `maxSurge` is 0')
}

function checkSpec({ metadata, spec }: Deployment, old: DeploymentSpec | undefined, field: Field): void {
  checkReplicaSpec(spec, old, field)
  checkStrategy(spec.strategy, field.at('strategy'))
  checkRollback(metadata, field)
  checkCounters(spec, ['revisionHistoryLimit', 'progressDeadlineSeconds'], field)
  if (spec.progressDeadlineSeconds !== undefined && spec.progressDeadlineSeconds <= (spec.minReadySeconds ?? 0))
    field.at('progressDeadlineSeconds').invalid(spec.progressDeadlineSeconds, 'must be greater than minReadySeconds')
}

function prepareSpec(deployment: Deployment, old: Deployment | undefined, context: Context): void {
  prepareTemplate(deployment, old, context)
  if (old && !sameMeaning(deployment.metadata.annotations, old.metadata.annotations))
    nextGeneration(deployment, old, "A Deployment's generation goes up when its annotations change, too.")
}

function prepareStatus({ metadata, status }: Deployment, old: Deployment, { release }: Context): void {
  const reason = "Kept from the existing object: a write to a Deployment's status ignores its labels."
  change(metadata, 'labels', clone(old.metadata.labels), reason)
  keepRollback(metadata, old.metadata)
  dropTerminatingReplicas(status, old.status, release)
}

function checkStatus({ status }: Deployment, old: Deployment, field: Field): void {
  checkReplicaStatus(status, 'updatedReplicas', field)
  checkCollisionCount(status.collisionCount, old.status.collisionCount, field)
}

export const kind: Kind<Deployment> = {
  conversionProblem: ({ metadata }) => rollbackProblem(metadata),
  defaults,
  ...preparation({}, prepareSpec),
  validate(deployment, root) {
    checkMetadata(deployment.metadata, root.at('metadata'), dnsSubdomain)
    checkSpec(deployment, undefined, root.at('spec'))
  },
  validateUpdate(deployment, old, root) {
    checkMetadataUpdate(deployment.metadata, old.metadata, root.at('metadata'))
    checkSpec(deployment, old.spec, root.at('spec'))
    checkSelectorKept(deployment.spec.selector, old.spec.selector, root.at('spec', 'selector'))
  },
  warnings: workloadWarnings,
  subresources: {
    status: { ...statusRules(checkStatus, prepareStatus), resetFields: [['spec'], ['metadata', 'labels']] },
  },
  scale: SCALE_BY_SELECTOR,
}
