import type { Field } from '../../errors/field.ts'
import { dnsSubdomain } from '../../checks/names.ts'
import { change } from '../../provenance/reasons.ts'
import type { ObjectReference, ServiceAccount } from '../../schema/generated/types/core-v1.ts'
import type { Kind } from '../kind.ts'
import { checkMetadata, checkMetadataUpdate } from '../shared/metadata.ts'

const ENFORCE = 'kubernetes.io/enforce-mountable-secrets'

function keepSecretNames({ secrets = [] }: ServiceAccount): void {
  for (const reference of secrets)
    for (const key of Object.keys(reference) as (keyof ObjectReference)[])
      if (key !== 'name')
        change(reference, key, undefined, 'Of a reference to a Secret the server keeps only the name.')
}

const validate = ({ metadata }: ServiceAccount, root: Field): void =>
  checkMetadata(metadata, root.at('metadata'), dnsSubdomain)

const hasAnnotation = (account: ServiceAccount | undefined): boolean =>
  account?.metadata.annotations?.[ENFORCE] !== undefined

export const kind: Kind<ServiceAccount> = {
  initialIn: (namespace) => [{ apiVersion: 'v1', kind: 'ServiceAccount', metadata: { name: 'default', namespace } }],
  prepareCreate: keepSecretNames,
  prepareUpdate: keepSecretNames,
  validate,
  validateUpdate(account, old, root) {
    checkMetadataUpdate(account.metadata, old.metadata, root.at('metadata'))
    validate(account, root)
  },
  warnings(account, old, { release }) {
    if (release.before(32) || !hasAnnotation(account) || hasAnnotation(old)) return []
    return [
      `metadata.annotations[${ENFORCE}]: deprecated in v1.32+; prefer separate namespaces to isolate access to mounted secrets`,
    ]
  },
}
