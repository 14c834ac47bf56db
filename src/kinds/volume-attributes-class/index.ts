import type { Field } from '../../errors/field.ts'
import { equal, isEmpty } from '../../values/json.ts'
import { dnsSubdomain, qualifiedName } from '../../checks/names.ts'
import type { VolumeAttributesClass } from '../../schema/generated/types/storage-v1.ts'
import type { Kind } from '../kind.ts'
import { checkMetadata, checkMetadataUpdate } from '../shared/metadata.ts'
import { checkParameters } from '../storage-class/parameters.ts'

function validate({ metadata, driverName, parameters = {} }: VolumeAttributesClass, root: Field): void {
  checkMetadata(metadata, root.at('metadata'), dnsSubdomain)
  const lowerCase = driverName.toLowerCase()
  if (driverName) root.at('driverName').invalid(lowerCase, qualifiedName(lowerCase, root.release))
  else root.at('driverName').required()
  if (isEmpty(parameters)) root.at('parameters').required('must contain at least one key/value pair')
  checkParameters(parameters, root.at('parameters'))
}

export const kind: Kind<VolumeAttributesClass> = {
  validate,
  validateUpdate(attributes, old, root) {
    validate(attributes, root)
    checkMetadataUpdate(attributes.metadata, old.metadata, root.at('metadata'))
    for (const name of ['driverName', 'parameters'] as const)
      if (!equal(attributes[name], old[name])) root.at(name).forbidden(`updates to ${name} are forbidden.`)
    // Older servers make these checks a second time, and list their errors again.
    if (root.release.before(35)) validate(attributes, root)
  },
}
