// The group of Pods that a Pod is scheduled with: `workloadRef` in 1.35, and `schedulingGroup` since.
import { checkName } from '../../../../checks/common.ts'
import { dnsLabel, dnsSubdomain } from '../../../../checks/names.ts'
import type { Field } from '../../../../errors/field.ts'
import type { PodSchedulingGroup, PodSpec, WorkloadReference } from '../../../../schema/generated/types/core-v1.ts'

function checkWorkloadRef({ name, podGroup, podGroupReplicaKey }: WorkloadReference, field: Field): void {
  field.at('name').invalid(name, dnsSubdomain(name, field.release))
  field.at('podGroup').invalid(podGroup, dnsLabel(podGroup, field.release))
  checkName(podGroupReplicaKey, field.at('podGroupReplicaKey'), dnsLabel)
}

function checkSchedulingGroup({ podGroupName: name }: PodSchedulingGroup, field: Field): void {
  const problems = name === undefined ? 'must specify one of: `podGroupName`' : dnsSubdomain(name, field.release)
  field.at('podGroupName').invalid(name, problems)
}

/** `field` is at the spec. */
export function checkGroupReferences({ workloadRef, schedulingGroup }: PodSpec, field: Field): void {
  if (workloadRef) checkWorkloadRef(workloadRef, field.at('workloadRef'))
  if (schedulingGroup) checkSchedulingGroup(schedulingGroup, field.at('schedulingGroup'))
}
