import { checkImmutable } from '../../checks/common.ts'
import type { Field } from '../../errors/field.ts'
import { equal } from '../../values/json.ts'
import { dnsSubdomain, qualifiedName } from '../../checks/names.ts'
import { setDefault } from '../../provenance/reasons.ts'
import type { Release } from '../../releases/release.ts'
import type { StorageClass } from '../../schema/generated/types/storage-v1.ts'
import type { Kind } from '../kind.ts'
import { checkMetadata, checkMetadataUpdate } from '../shared/metadata.ts'
import { nodeLabelAdvice } from '../shared/pod-spec/node-labels.ts'
import { checkParameters } from './parameters.ts'
import { checkTopologies } from './topologies.ts'

function validate(storageClass: StorageClass, root: Field): void {
  const {
    metadata,
    provisioner,
    parameters = {},
    reclaimPolicy,
    volumeBindingMode,
    allowedTopologies = [],
  } = storageClass
  checkMetadata(metadata, root.at('metadata'), dnsSubdomain)
  if (provisioner) root.at('provisioner').invalid(provisioner, qualifiedName(provisioner.toLowerCase(), root.release))
  else root.at('provisioner').required()
  checkParameters(parameters, root.at('parameters'))
  if (reclaimPolicy) root.at('reclaimPolicy').oneOf(reclaimPolicy, ['Delete', 'Retain'])
  root.at('volumeBindingMode').oneOf(volumeBindingMode, ['Immediate', 'WaitForFirstConsumer'])
  checkTopologies(allowedTopologies, root.at('allowedTopologies'))
}

function labelWarnings({ allowedTopologies = [] }: StorageClass, release: Release): string[] {
  return allowedTopologies.flatMap(({ matchLabelExpressions = [] }, term) =>
    matchLabelExpressions.flatMap(({ key }, index) => {
      const advice = nodeLabelAdvice(key, release)
      return advice ? [`allowedTopologies[${term}].matchLabelExpressions[${index}].key: ${advice}`] : []
    }),
  )
}

export const kind: Kind<StorageClass> = {
  defaults(storageClass) {
    setDefault(storageClass, 'reclaimPolicy', 'Delete')
    setDefault(storageClass, 'volumeBindingMode', 'Immediate')
  },
  validate,
  validateUpdate(storageClass, old, root) {
    validate(storageClass, root)
    checkMetadataUpdate(storageClass.metadata, old.metadata, root.at('metadata'))
    for (const name of ['parameters', 'provisioner', 'reclaimPolicy'] as const) {
      if (root.release.since(36)) checkImmutable(storageClass[name], old[name], root.at(name))
      else if (!equal(storageClass[name], old[name])) root.at(name).forbidden(`updates to ${name} are forbidden.`)
    }
    checkImmutable(storageClass.volumeBindingMode, old.volumeBindingMode, root.at('volumeBindingMode'))
  },
  warnings: (storageClass, _old, { release }) => (release.since(27) ? labelWarnings(storageClass, release) : []),
}
