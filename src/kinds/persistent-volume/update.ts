import { checkImmutable, sameMeaning } from '../../checks/common.ts'
import type { Field } from '../../errors/field.ts'
import { clone, type JsonObject } from '../../values/json.ts'
import type { PersistentVolumeSpec, VolumeNodeAffinity } from '../../schema/generated/types/core-v1.ts'
import { differences, differenceText } from '../shared/difference.ts'
import { SOURCES } from './sources.ts'

const SUCCESSORS = new Map([
  ['beta.kubernetes.io/arch', 'kubernetes.io/arch'],
  ['beta.kubernetes.io/instance-type', 'node.kubernetes.io/instance-type'],
  ['beta.kubernetes.io/os', 'kubernetes.io/os'],
  ['failure-domain.beta.kubernetes.io/region', 'topology.kubernetes.io/region'],
  ['failure-domain.beta.kubernetes.io/zone', 'topology.kubernetes.io/zone'],
])

const sourceOf = (spec: PersistentVolumeSpec): JsonObject =>
  Object.fromEntries(SOURCES.map((name) => [name, spec[name]]))

/** The old affinity, with each beta label that the new one has replaced by its successor. */
function withRenamedLabels(old: VolumeNodeAffinity, next: VolumeNodeAffinity | undefined): VolumeNodeAffinity {
  const renamed = clone(old)
  renamed.required?.nodeSelectorTerms?.forEach(({ matchExpressions }, term) =>
    matchExpressions?.forEach((expression, index) => {
      const key = next?.required?.nodeSelectorTerms?.[term]?.matchExpressions?.[index]?.key
      if (key && key === SUCCESSORS.get(expression.key)) expression.key = key
    }),
  )
  return renamed
}

export function checkSpecUpdate(spec: PersistentVolumeSpec, old: PersistentVolumeSpec, root: Field): void {
  // A Secret for expansion may be added once.
  const csi =
    spec.csi && !old.csi?.controllerExpandSecretRef ? { ...spec.csi, controllerExpandSecretRef: undefined } : spec.csi
  const source = sourceOf({ ...spec, csi })
  const changes = differences(sourceOf(old), source, ['spec'])
  if (changes.length > 0)
    root
      .at('spec', 'persistentvolumesource')
      .forbidden(`spec.persistentvolumesource is immutable after creation\n${differenceText(changes)}`)
  checkImmutable(spec.volumeMode, old.volumeMode, root.at('volumeMode'))
  const movesNodes =
    old.nodeAffinity && !sameMeaning(spec.nodeAffinity, withRenamedLabels(old.nodeAffinity, spec.nodeAffinity))
  if (movesNodes && !root.release.enabled('MutablePVNodeAffinity'))
    root.at('nodeAffinity').invalid(spec.nodeAffinity, 'field is immutable, except for updating from beta label to GA')
  if (spec.volumeAttributesClassName === old.volumeAttributesClassName) return
  const field = root.at('spec', 'volumeAttributesClassName')
  if (!root.release.enabled('VolumeAttributesClass'))
    field.forbidden('update is forbidden when the VolumeAttributesClass feature gate is disabled')
  if (spec.volumeAttributesClassName === undefined) field.forbidden('update from non-nil value to nil is forbidden')
}
