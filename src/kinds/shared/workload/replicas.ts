// What Deployments, ReplicaSets and ReplicationControllers share: they keep a number of like pods running.
import { checkCounters } from '../../../checks/common.ts'
import type { Field } from '../../../errors/field.ts'
import { isUsable, printedSelector, selectorText } from '../../../checks/selector.ts'
import type { Release } from '../../../releases/release.ts'
import type { ReplicaSetSpec } from '../../../schema/generated/types/apps-v1.ts'
import type { PodTemplateSpec } from '../../../schema/generated/types/core-v1.ts'
import type { ScaleRules } from '../../kind.ts'
import { checkPodTemplate } from '../pod-spec/index.ts'
import { dropGatedFields } from '../strategy.ts'
import { checkAtMost } from './counters.ts'
import { checkRunsForever, checkSelectsTemplate, checkSharedDisks, checkWorkloadSelector } from './template.ts'

export function checkReplicatedTemplate(
  { template, replicas = 0 }: { template: PodTemplateSpec; replicas?: number },
  old: PodTemplateSpec | undefined,
  owner: string,
  field: Field,
): void {
  checkPodTemplate(template, old, field)
  if (replicas > 1) checkSharedDisks(template, field)
  checkRunsForever(template, owner, field)
}

/** The part of a spec that a Deployment hands on to its ReplicaSets. */
export function checkReplicaSpec(spec: ReplicaSetSpec, old: ReplicaSetSpec | undefined, field: Field): void {
  checkCounters(spec, ['replicas', 'minReadySeconds'], field)
  checkWorkloadSelector(spec.selector, 'deployment', field.at('selector'))
  if (!isUsable(spec.selector, field))
    return field.at('selector').invalid(printedSelector(spec.selector), 'invalid label selector')
  checkSelectsTemplate(spec.selector, spec.template, field.at('template'))
  checkReplicatedTemplate(spec, old?.template, 'ReplicaSet', field.at('template'))
}

const WITHIN_REPLICAS = ['readyReplicas', 'availableReplicas'] as const
const COUNTERS = ['replicas', 'unavailableReplicas', 'terminatingReplicas', 'collisionCount'] as const

/** A Deployment counts `updatedReplicas` where the other two kinds count `fullyLabeledReplicas`. */
type OwnCounter = 'updatedReplicas' | 'fullyLabeledReplicas'

type ReplicaStatus = Partial<Record<(typeof WITHIN_REPLICAS | typeof COUNTERS)[number] | OwnCounter, number>> & {
  observedGeneration?: number | bigint
}

export function checkReplicaStatus(status: ReplicaStatus, own: OwnCounter, field: Field): void {
  checkCounters(status, ['observedGeneration', own, ...COUNTERS, ...WITHIN_REPLICAS], field)
  checkAtMost(status, [own, ...WITHIN_REPLICAS], { limit: status.replicas, limitName: 'status.replicas' }, field)
  checkAtMost(status, ['availableReplicas'], { limit: status.readyReplicas, limitName: 'readyReplicas' }, field)
}

export function dropTerminatingReplicas(status: ReplicaStatus, old: ReplicaStatus, release: Release): void {
  dropGatedFields(status, old, { terminatingReplicas: 'DeploymentReplicaSetTerminatingReplicas' }, release)
}

export const SCALE_BY_SELECTOR: ScaleRules<{ spec: ReplicaSetSpec; status: { replicas?: number } }> = {
  replicasPath: ['spec', 'replicas'],
  read: ({ spec, status }) => ({
    replicas: spec.replicas,
    statusReplicas: status.replicas ?? 0,
    selector: selectorText(spec.selector),
  }),
}
