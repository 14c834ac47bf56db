import { isEmpty } from '../../values/json.ts'
import { change, setDefault } from '../../provenance/reasons.ts'
import type * as v1beta1 from '../../schema/generated/types/apiextensions-v1beta1.ts'
import { V1, type Definition } from './layouts.ts'

const HTTPS_PORT = 443

function betaDefaults(spec: v1beta1.CustomResourceDefinitionSpec): void {
  if (!spec.scope) change(spec, 'scope', 'Namespaced', 'The default in v1beta1.')
  if (!spec.versions?.length && spec.version)
    change(spec, 'versions', [{ name: spec.version, served: true, storage: true }], 'Made from spec.version.')
  if (spec.versions?.[0]?.name) setDefault(spec, 'version', spec.versions[0].name, 'The first of spec.versions.')
  setDefault(spec, 'preserveUnknownFields', true, 'In v1beta1 objects keep their unknown fields by default.')
  const { conversion } = spec
  if (conversion?.strategy === 'Webhook' && !conversion.conversionReviewVersions?.length)
    conversion.conversionReviewVersions = ['v1beta1']
  if (conversion?.webhookClientConfig?.service) setDefault(conversion.webhookClientConfig.service, 'port', HTTPS_PORT)
}

/** For a CRD of either API version. */
export function defaults({ apiVersion, spec, status }: Definition): void {
  const { names } = spec
  if (apiVersion !== V1) betaDefaults(spec as v1beta1.CustomResourceDefinitionSpec)
  if (names.kind) {
    setDefault(names, 'singular', names.kind.toLowerCase(), 'The kind in lower case.')
    setDefault(names, 'listKind', `${names.kind}List`, 'The kind, followed by "List".')
  }
  const conversion = setDefault(spec, 'conversion', { strategy: 'None' })
  const { webhook } = conversion
  if (webhook && isEmpty(webhook)) change(conversion, 'webhook', undefined, 'Dropped: it is empty.')
  if (webhook?.clientConfig?.service) setDefault(webhook.clientConfig.service, 'port', HTTPS_PORT)
  const storage = spec.versions?.find((version) => version.storage)
  if (storage && !status.storedVersions?.length)
    change(status, 'storedVersions', [storage.name], 'Objects are stored in the version marked `storage: true`.')
}
