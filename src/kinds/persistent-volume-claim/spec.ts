// A claim's spec, which also stands in a StatefulSet's claim templates and in a Pod's ephemeral volumes.
import { checkChoice, checkName } from '../../checks/common.ts'
import { Printed } from '../../errors/field-error.ts'
import type { Field } from '../../errors/field.ts'
import { quote } from '../../values/go-text.ts'
import { toInt64 } from '../../values/json.ts'
import { dnsLabel, dnsSubdomain } from '../../checks/names.ts'
import { countOf, nanosOf } from '../../values/quantity.ts'
import { checkSelector, isUsable } from '../../checks/selector.ts'
import type { PersistentVolumeClaimSpec, TypedObjectReference } from '../../schema/generated/types/core-v1.ts'
import { fractionProblems } from '../shared/resource-list.ts'

export const VOLUME_MODES = ['Block', 'Filesystem']
const SHARED_MODES = ['ReadOnlyMany', 'ReadWriteMany', 'ReadWriteOnce']

export function checkAccessModes(modes: string[], field: Field): void {
  const hasOncePod = field.release.enabled('ReadWriteOncePod')
  const supported = hasOncePod ? [...SHARED_MODES, 'ReadWriteOncePod'] : SHARED_MODES
  for (const mode of modes) field.oneOf(mode, supported)
  if (hasOncePod && modes.includes('ReadWriteOncePod') && modes.some((mode) => SHARED_MODES.includes(mode)))
    field.forbidden('may not use ReadWriteOncePod with other access modes')
}

export function checkStorageAmount(amount: string, field: Field): void {
  if (nanosOf(amount) < 0n) field.invalid(toInt64(countOf(amount)), 'must be a valid resource quantity')
}

function checkSource(source: TypedObjectReference | undefined, field: Field, allowBadGroup: boolean): void {
  if (!source) return
  const { apiGroup, kind, name, namespace } = source
  if (!name) field.at('name').required()
  if (!kind) field.at('kind').required()
  if (!apiGroup && kind !== 'PersistentVolumeClaim')
    field.invalid(
      kind,
      field.release.since(27) ? "must be 'PersistentVolumeClaim' when referencing the default apiGroup" : '',
    )
  if (apiGroup && !allowBadGroup && field.release.since(29))
    field.at('apiGroup').invalid(apiGroup, dnsSubdomain(apiGroup, field.release))
  checkName(namespace, field.at('namespace'), dnsLabel)
}

function checkSources(spec: PersistentVolumeClaimSpec, old: PersistentVolumeClaimSpec | undefined, field: Field): void {
  const { dataSource: source, dataSourceRef: ref } = spec
  const allowBadGroup = old?.dataSource?.apiGroup !== undefined || old?.dataSourceRef?.apiGroup !== undefined
  checkSource(source, field.at('dataSource'), allowBadGroup)
  checkSource(ref, field.at('dataSourceRef'), allowBadGroup)
  if (!source || !ref) return
  // The server shows the field's path where it meant to show its value. The address in it is another each time, so
  // an update that is checked twice lists the error twice.
  const address = (0xc000000000 + 0x30 * field.errors.length).toString(16)
  const shown = new Printed(
    '{}',
    `field.Path{name:${quote('dataSource')}, index:"", parent:(*field.Path)(0x${address})}`,
  )
  if (ref.namespace) field.invalid(shown, 'may not be specified when dataSourceRef.namespace is specified')
  else if (source.apiGroup !== ref.apiGroup || source.kind !== ref.kind || source.name !== ref.name)
    field.invalid(shown, 'must match dataSourceRef')
}

/** What `old` already got wrong stays allowed, where the server makes such an exception. */
export function checkClaimSpec(
  spec: PersistentVolumeClaimSpec,
  old: PersistentVolumeClaimSpec | undefined,
  field: Field,
): void {
  const { accessModes = [], selector, resources, volumeMode } = spec
  if (accessModes.length === 0) field.at('accessModes').required('at least 1 access mode is required')
  checkSelector(selector, field.at('selector'), !isUsable(old?.selector, field))
  checkAccessModes(accessModes, field.at('accessModes'))
  const size = resources.requests?.storage
  const sizeField = field.at('resources').key('storage')
  if (size === undefined) sizeField.required()
  else if (nanosOf(size) <= 0n) sizeField.invalid(size, 'must be greater than zero')
  checkName(spec.storageClassName, field.at('storageClassName'), dnsSubdomain)
  checkChoice(volumeMode, field.at('volumeMode'), VOLUME_MODES)
  checkSources(spec, old, field)
  if (field.release.enabled('VolumeAttributesClass') || old?.volumeAttributesClassName !== undefined)
    checkName(spec.volumeAttributesClassName, field.at('volumeAttributesClassName'), dnsSubdomain)
}

export function claimSpecWarnings({ resources }: PersistentVolumeClaimSpec, field: Field): string[] {
  return (['requests', 'limits'] as const).flatMap((side) =>
    fractionProblems(resources[side]?.storage, field.release).map(
      (problem) => `${field.at('resources', side).key('storage').toString()}: ${problem}`,
    ),
  )
}
