import type { Field } from '../../errors/field.ts'
import { qualifiedName } from '../../checks/names.ts'
import type { PersistentVolumeClaim } from '../../schema/generated/types/core-v1.ts'
import type { UpdateRules } from '../kind.ts'
import { checkMetadataUpdate } from '../shared/metadata.ts'
import { isNative, printedName } from '../shared/resource-names.ts'
import { dropGatedFields, keepSpec } from '../shared/strategy.ts'
import { checkStorageAmount } from './spec.ts'
import { canRecoverFromExpansion } from './update.ts'

const GATED_FIELDS = {
  currentVolumeAttributesClassName: 'VolumeAttributesClass',
  modifyVolumeStatus: 'VolumeAttributesClass',
  allocatedResources: 'RecoverVolumeExpansionFailure',
  allocatedResourceStatuses: 'RecoverVolumeExpansionFailure',
}

/** Of Kubernetes' own resources a claim has only storage. Returns whether the name passed. */
function checkResourceName(name: string, field: Field): boolean {
  const problems = qualifiedName(name, field.release)
  const isForeign = !isNative(name)
  if (problems.length > 0) field.invalid(name, problems)
  else if (!isForeign) field.oneOf(name, ['storage'])
  return problems.length === 0 && (isForeign || name === 'storage')
}

function checkResizing({ status }: PersistentVolumeClaim, field: Field): void {
  const failed = field.release.since(31) ? 'Infeasible' : 'Failed'
  const states = [
    `ControllerResize${failed}`,
    'ControllerResizeInProgress',
    `NodeResize${failed}`,
    'NodeResizeInProgress',
    'NodeResizePending',
  ].sort()
  for (const [name, state] of Object.entries(status.allocatedResourceStatuses ?? {})) {
    const at = field.at(field.release.since(34) ? 'allocatedResourceStatuses' : 'allocatedResourceStatus')
    checkResourceName(name, at)
    if (!states.includes(state)) at.unsupported(printedName(name, field), states)
  }
  for (const [name, amount] of Object.entries(status.allocatedResources ?? {})) {
    const at = field.at('allocatedResources')
    if (checkResourceName(name, at)) checkStorageAmount(amount, at.key(name))
  }
}

export const status: UpdateRules<PersistentVolumeClaim> = {
  resetFields: [['spec']],
  prepareUpdate(claim, old, { release }) {
    keepSpec(claim, old)
    dropGatedFields(claim.status, old.status, GATED_FIELDS, release)
    if (release.since(37)) dropGatedFields(claim.status, old.status, { healthStatus: 'CSIVolumeHealth' }, release)
  },
  validateUpdate(claim, old, root) {
    checkMetadataUpdate(claim.metadata, old.metadata, root.at('metadata'))
    if (!claim.spec.accessModes?.length) root.at('Spec', 'accessModes').required()
    for (const [name, amount] of Object.entries(claim.status.capacity ?? {}))
      checkStorageAmount(amount, root.at('status', 'capacity').key(name))
    if (canRecoverFromExpansion(old, root.release)) checkResizing(claim, root.at('status'))
  },
}
