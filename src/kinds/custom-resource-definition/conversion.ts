// The checks of `spec.conversion`.
import { checkClient } from '../shared/webhook-configuration/client.ts'
import { checkRequiredChoice } from '../../checks/common.ts'
import type { Field } from '../../errors/field.ts'
import { repeatsIn } from '../../values/lists.ts'
import { dns1035Label } from '../../checks/names.ts'
import type { Spec } from './layouts.ts'

const REVIEW_VERSIONS = ['v1', 'v1beta1']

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
    if (clientConfig) checkClient(clientConfig, field.at('webhookClientConfig'))
    else field.at('webhookClientConfig').required('required when strategy is set to Webhook')
    return checkReviewVersions(conversionReviewVersions, field.at('conversionReviewVersions'))
  }
  const unwanted = 'should not be set when strategy is not set to Webhook'
  if (clientConfig) field.at('webhookClientConfig').forbidden(unwanted)
  if (conversionReviewVersions.length > 0) field.at('conversionReviewVersions').forbidden(unwanted)
}
