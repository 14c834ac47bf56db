import { checkCounters } from '../../checks/common.ts'
import { Field } from '../../errors/field.ts'
import { dnsLabel, dnsSubdomain } from '../../checks/names.ts'
import { change, setDefault } from '../../provenance/reasons.ts'
import type { Release } from '../../releases/release.ts'
import type { StatefulSet, StatefulSetSpec } from '../../schema/generated/types/apps-v1.ts'
import type { PersistentVolumeClaim } from '../../schema/generated/types/core-v1.ts'
import type { Context, Kind } from '../kind.ts'
import { checkMetadata, checkMetadataUpdate } from '../shared/metadata.ts'
import { defaultClaimSpec } from '../persistent-volume-claim/defaults.ts'
import { claimSpecWarnings } from '../persistent-volume-claim/spec.ts'
import { defaultPodTemplate } from '../shared/pod-spec/index.ts'
import { preparation, statusRules } from '../shared/preparation.ts'
import { dropGatedFields } from '../shared/strategy.ts'
import { checkAtMost, checkCollisionCount } from '../shared/workload/counters.ts'
import { SCALE_BY_SELECTOR } from '../shared/workload/replicas.ts'
import { prepareTemplate, templateWarnings } from '../shared/workload/template-hooks.ts'
import { roundResourceList } from '../shared/resource-list.ts'
import { checkNewSpec, checkSpecUpdate } from './spec.ts'

function defaultClaimTemplate(claim: PersistentVolumeClaim): void {
  const reason = 'The server writes out each claim template as a whole PersistentVolumeClaim.'
  change(claim, 'apiVersion', 'v1', reason)
  change(claim, 'kind', 'PersistentVolumeClaim', reason)
  defaultClaimSpec(claim.spec)
  setDefault(claim.status, 'phase', 'Pending', reason)
  roundResourceList(claim.status.capacity)
  roundResourceList(claim.status.allocatedResources)
}

function defaultStrategy({ updateStrategy: strategy }: StatefulSetSpec, release: Release): void {
  if (!strategy.type) {
    strategy.type = 'RollingUpdate'
    setDefault(strategy, 'rollingUpdate', {}, 'Filled in only where the strategy has no type.')
  }
  if (strategy.type !== 'RollingUpdate' || !strategy.rollingUpdate) return
  setDefault(strategy.rollingUpdate, 'partition', 0)
  if (release.enabled('MaxUnavailableStatefulSet')) setDefault(strategy.rollingUpdate, 'maxUnavailable', 1)
}

function defaults({ spec }: StatefulSet, release: Release): void {
  setDefault(spec, 'podManagementPolicy', 'OrderedReady')
  setDefault(spec, 'replicas', 1)
  setDefault(spec, 'revisionHistoryLimit', 10)
  defaultStrategy(spec, release)
  if (release.enabled('StatefulSetAutoDeletePVC')) {
    const policy = setDefault(spec, 'persistentVolumeClaimRetentionPolicy', {})
    setDefault(policy, 'whenDeleted', 'Retain')
    setDefault(policy, 'whenScaled', 'Retain')
  }
  defaultPodTemplate(spec.template, release)
  spec.volumeClaimTemplates?.forEach(defaultClaimTemplate)
}

const GATED_FIELDS = {
  minReadySeconds: 'StatefulSetMinReadySeconds',
  persistentVolumeClaimRetentionPolicy: 'StatefulSetAutoDeletePVC',
  ordinals: 'StatefulSetStartOrdinal',
}

function prepareSpec(set: StatefulSet, old: StatefulSet | undefined, context: Context): void {
  const { release } = context
  dropGatedFields(set.spec, old?.spec, GATED_FIELDS, release)
  const rolling = set.spec.updateStrategy.rollingUpdate
  const oldRolling = old?.spec.updateStrategy.rollingUpdate
  dropGatedFields(rolling, oldRolling, { maxUnavailable: 'MaxUnavailableStatefulSet' }, release)
  prepareTemplate(set, old, context)
}

function warnings(set: StatefulSet, old: StatefulSet | undefined, context: Context): string[] {
  const { volumeClaimTemplates = [], revisionHistoryLimit } = set.spec
  const claims = Field.root(context.release).at('spec', 'volumeClaimTemplates')
  const found = [
    ...templateWarnings(set, old, context),
    ...volumeClaimTemplates.flatMap(({ spec }, index) =>
      claimSpecWarnings(spec, old ? claims.at(index, 'Spec') : claims.at(index)),
    ),
  ]
  if (context.release.since(33) && (revisionHistoryLimit ?? 0) < 0)
    found.push(
      'spec.revisionHistoryLimit: a negative value retains all historical revisions; a value >= 0 is recommended',
    )
  return found
}

const WITHIN_REPLICAS = ['readyReplicas', 'currentReplicas', 'updatedReplicas', 'availableReplicas'] as const

function checkStatus({ status }: StatefulSet, old: StatefulSet, field: Field): void {
  checkCounters(status, ['replicas', ...WITHIN_REPLICAS, 'observedGeneration', 'collisionCount'], field)
  checkAtMost(status, WITHIN_REPLICAS, { limit: status.replicas, limitName: 'status.replicas' }, field)
  checkAtMost(status, ['availableReplicas'], { limit: status.readyReplicas, limitName: 'status.readyReplicas' }, field)
  checkCollisionCount(status.collisionCount, old.status.collisionCount, field)
}

export const kind: Kind<StatefulSet> = {
  defaults,
  ...preparation({ replicas: 0, availableReplicas: 0 }, prepareSpec),
  validate({ metadata, spec }, root) {
    checkMetadata(metadata, root.at('metadata'), root.release.since(27) ? dnsLabel : dnsSubdomain)
    checkNewSpec(spec, root.at('spec'))
  },
  validateUpdate({ metadata, spec }, old, root) {
    checkMetadataUpdate(metadata, old.metadata, root.at('metadata'))
    checkSpecUpdate(spec, old.spec, root.at('spec'))
  },
  warnings,
  subresources: { status: statusRules(checkStatus) },
  scale: SCALE_BY_SELECTOR,
}
