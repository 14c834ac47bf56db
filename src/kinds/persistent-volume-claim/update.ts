// The little that may change in a claim.
import { checkImmutable, sameMeaning } from '../../checks/common.ts'
import type { Field } from '../../errors/field.ts'
import { clone } from '../../values/json.ts'
import { compareQuantities } from '../../values/quantity.ts'
import type { Release } from '../../releases/release.ts'
import type { PersistentVolumeClaim as Claim, PersistentVolumeClaimSpec } from '../../schema/generated/types/core-v1.ts'
import { differences, differenceText } from '../shared/difference.ts'
import { CLASS_ANNOTATION } from './storage-class.ts'

const annotatedClass = ({ metadata }: Claim): string | undefined => metadata.annotations?.[CLASS_ANNOTATION]

export const canRecoverFromExpansion = ({ status }: Claim, release: Release): boolean =>
  release.enabled('RecoverVolumeExpansionFailure') ||
  Boolean(status.allocatedResources ?? status.allocatedResourceStatuses)

/** The class may move from the old annotation into the field. */
function movesClassToField(claim: Claim, old: Claim): boolean {
  const name = annotatedClass(old)
  if (name === undefined || old.spec.storageClassName !== undefined) return false
  return claim.spec.storageClassName === name && (annotatedClass(claim) ?? name) === name
}

/** The new spec, with each change that is allowed taken back. */
function withoutAllowedChanges(claim: Claim, old: Claim, release: Release): PersistentVolumeClaimSpec {
  const spec = clone(claim.spec)
  if (!old.spec.volumeName) delete spec.volumeName
  const namesFirstClass = old.spec.storageClassName === undefined && annotatedClass(old) === undefined
  const repeatsAnnotation = old.spec.storageClassName === undefined && annotatedClass(old) === spec.storageClassName
  if (namesFirstClass || repeatsAnnotation) delete spec.storageClassName
  const isBound = claim.status.phase === 'Bound'
  if (isBound && spec.resources.requests) spec.resources.requests.storage = old.spec.resources.requests?.storage ?? '0'
  if (release.before(31) || (isBound && (release.since(34) || spec.volumeAttributesClassName !== undefined)))
    spec.volumeAttributesClassName = old.spec.volumeAttributesClassName
  return spec
}

function checkShrinking(claim: Claim, old: Claim, field: Field): void {
  const size = claim.spec.resources.requests?.storage ?? '0'
  if (compareQuantities(size, old.spec.resources.requests?.storage ?? '0') >= 0) return
  if (!canRecoverFromExpansion(old, field.release)) field.forbidden('field can not be less than previous value')
  else if (compareQuantities(size, old.status.capacity?.storage ?? '0') <= 0)
    field.forbidden('field can not be less than status.capacity')
}

function checkAttributesClass(claim: Claim, old: Claim, field: Field): void {
  const name = claim.spec.volumeAttributesClassName
  const before = old.spec.volumeAttributesClassName
  if (name === before) return
  const isOn = field.release.enabled('VolumeAttributesClass')
  if (!isOn) field.forbidden('update is forbidden when the VolumeAttributesClass feature gate is disabled')
  if (name || (!isOn && before === undefined)) return
  if (field.release.before(34)) {
    if (before !== undefined)
      field.forbidden(`update from non-nil value to ${name === '' ? 'an empty string' : 'nil'} is forbidden`)
  } else if (old.status.currentVolumeAttributesClassName !== undefined)
    field.forbidden(
      `update to ${name === '' ? 'empty string' : 'nil'} is forbidden when status.currentVolumeAttributesClassName is not nil`,
    )
}

export function checkClaimUpdate(claim: Claim, old: Claim, root: Field): void {
  if (!movesClassToField(claim, old))
    checkImmutable(
      annotatedClass(claim) ?? '',
      annotatedClass(old) ?? '',
      root.at('metadata', 'annotations', CLASS_ANNOTATION),
    )
  const rest = withoutAllowedChanges(claim, old, root.release)
  if (!sameMeaning(rest, old.spec)) {
    const changes = differences(old.spec, rest, ['spec'])
    const mutable = root.release.since(29) ? 'resources.requests and volumeAttributesClassName' : 'resources.requests'
    root
      .at('spec')
      .forbidden(`spec is immutable after creation except ${mutable} for bound claims\n${differenceText(changes)}`)
  }
  checkShrinking(claim, old, root.at('spec', 'resources', 'requests', 'storage'))
  checkImmutable(claim.spec.volumeMode, old.spec.volumeMode, root.at('volumeMode'))
  checkAttributesClass(claim, old, root.at('spec', 'volumeAttributesClassName'))
}
