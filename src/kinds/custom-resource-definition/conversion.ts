// The checks of `spec.conversion`.
import { checkRequiredChoice, portNumberProblems } from '../../field/checks.ts'
import type { Field } from '../../field/field.ts'
import { repeatsIn } from '../../field/lists.ts'
import { dns1035Label } from '../../field/names.ts'
import type { WebhookClientConfig } from '../../schema/generated/types/apiextensions-v1.ts'
import type { Spec } from './layouts.ts'

const REVIEW_VERSIONS = ['v1', 'v1beta1']

function checkClient(client: WebhookClientConfig | undefined, field: Field): void {
  if (!client) return field.required('required when strategy is set to Webhook')
  const { url, service } = client
  if ((url === undefined) === (service === undefined))
    return field.required('exactly one of url or service is required')
  if (url !== undefined && !/^https:/i.test(url))
    field
      .at('url')
      .invalid(
        /^([a-z][a-z0-9+.-]*):/i.exec(url)?.[1] ?? '',
        "'https' is the only allowed URL scheme; desired format: https://host[/path]",
      )
  if (!service) return
  for (const name of ['name', 'namespace'] as const)
    if (!service[name]) field.at('service', name).required(field.release.since(34) ? '' : `service ${name} is required`)
  const port = service.port ?? 0
  field.at('service', 'port').invalid(
    port,
    portNumberProblems(port).map((problem) => `port is not valid: ${problem}`),
  )
  if (service.path && !service.path.startsWith('/'))
    field.at('service', 'path').invalid(service.path, "must start with a '/'")
}

function checkReviewVersions(versions: string[], field: Field): void {
  if (versions.length === 0) return field.required()
  const repeats = repeatsIn(versions)
  versions.forEach((version, at) =>
    field.at(at).invalid(version, repeats.has(at) ? 'duplicate version' : dns1035Label(version, field.release)),
  )
  if (!versions.some((version) => REVIEW_VERSIONS.includes(version)))
    field.invalid(versions, `must include at least one of ${REVIEW_VERSIONS.join(', ')}`)
}

export function checkConversion({ conversion, preserveUnknownFields }: Spec, field: Field): void {
  if (!conversion) return
  const { strategy, webhook: { clientConfig, conversionReviewVersions = [] } = {} } = conversion
  if (strategy !== 'None' && preserveUnknownFields)
    field.at('strategy').invalid(strategy, 'must be None if spec.preserveUnknownFields is true')
  checkRequiredChoice(strategy, field.at('strategy'), ['None', 'Webhook'])
  if (strategy === 'Webhook') {
    checkClient(clientConfig, field.at('webhookClientConfig'))
    return checkReviewVersions(conversionReviewVersions, field.at('conversionReviewVersions'))
  }
  const unwanted = 'should not be set when strategy is not set to Webhook'
  if (clientConfig) field.at('webhookClientConfig').forbidden(unwanted)
  if (conversionReviewVersions.length > 0) field.at('conversionReviewVersions').forbidden(unwanted)
}
