import { sameMeaning, checkImmutable } from '../../checks/common.ts'
import type { Field } from '../../errors/field.ts'
import { emptyMap } from '../../values/json.ts'
import { configKey, dnsSubdomain } from '../../checks/names.ts'
import { change, setDefault } from '../../provenance/reasons.ts'
import type { Secret } from '../../schema/generated/types/core-v1.ts'
import type { Kind } from '../kind.ts'
import { checkMetadata, checkMetadataUpdate } from '../shared/metadata.ts'
import { keyPairProblem } from './key-pair.ts'
import { checkContents } from './types.ts'

const SIZE_LIMIT = 1024 * 1024

const toBase64 = (text: string): string =>
  btoa(Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join(''))

function defaults(secret: Secret): void {
  setDefault(secret, 'type', 'Opaque')
  if (!secret.stringData) return
  const reason =
    'stringData is only a way to write: the server encodes it into data, where it wins, and never stores it.'
  for (const [key, text] of Object.entries(secret.stringData))
    change(setDefault(secret, 'data', emptyMap<string>(), reason), key, toBase64(text), reason)
  change(secret, 'stringData', undefined, reason)
}

function validate(secret: Secret, root: Field): void {
  checkMetadata(secret.metadata, root.at('metadata'), dnsSubdomain)
  let size = 0
  for (const [key, value] of Object.entries(secret.data ?? {})) {
    root.at('data').key(key).invalid(key, configKey(key))
    size += atob(value).length
  }
  if (size > SIZE_LIMIT) root.at('data').tooLong(SIZE_LIMIT)
  checkContents(secret, root)
}

export const kind: Kind<Secret> = {
  defaults,
  validate,
  validateUpdate(secret, old, root) {
    checkMetadataUpdate(secret.metadata, old.metadata, root.at('metadata'))
    checkImmutable(secret.type, old.type, root.at('type'))
    for (const name of ['immutable', 'data'] as const)
      if (old.immutable && !sameMeaning(secret[name], old[name]))
        root.at(name).forbidden('field is immutable when `immutable` is set')
    validate(secret, root)
  },
  warnings({ type, data = {} }, _old, context) {
    if (type !== 'kubernetes.io/tls' || context.release.before(26)) return []
    const problem = keyPairProblem(atob(data['tls.crt'] ?? ''), atob(data['tls.key'] ?? ''), context)
    return problem ? [problem] : []
  },
}
