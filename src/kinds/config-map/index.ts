import { sameMeaning } from '../../checks/common.ts'
import type { Field } from '../../errors/field.ts'
import { byteLength } from '../../values/json.ts'
import { configKey, dnsSubdomain } from '../../checks/names.ts'
import type { ConfigMap } from '../../schema/generated/types/core-v1.ts'
import type { Kind } from '../kind.ts'
import { checkMetadata, checkMetadataUpdate } from '../shared/metadata.ts'

const SIZE_LIMIT = 1024 * 1024

function validate({ metadata, data = {}, binaryData = {} }: ConfigMap, root: Field): void {
  checkMetadata(metadata, root.at('metadata'), dnsSubdomain)
  let size = 0
  for (const [key, value] of Object.entries(data)) {
    root.at('data').key(key).invalid(key, configKey(key))
    if (Object.hasOwn(binaryData, key)) root.at('data').key(key).invalid(key, 'duplicate of key present in binaryData')
    size += byteLength(value)
  }
  for (const [key, value] of Object.entries(binaryData)) {
    root.at('binaryData').key(key).invalid(key, configKey(key))
    size += atob(value).length
  }
  if (size > SIZE_LIMIT) root.key('').tooLong(SIZE_LIMIT)
}

export const kind: Kind<ConfigMap> = {
  validate,
  validateUpdate(configMap, old, root) {
    checkMetadataUpdate(configMap.metadata, old.metadata, root.at('metadata'))
    for (const name of ['immutable', 'data', 'binaryData'] as const)
      if (old.immutable && !sameMeaning(configMap[name], old[name]))
        root.at(name).forbidden('field is immutable when `immutable` is set')
    validate(configMap, root)
  },
}
