// What the two kinds of webhook configuration share: all but `reinvocationPolicy`.
import { jsonText } from '../../../values/go-text.ts'
import { equal } from '../../../values/json.ts'
import { dropGated, setDefault } from '../../../provenance/reasons.ts'
import type { Release } from '../../../releases/release.ts'
import type {
  MutatingWebhook as Webhook,
  MutatingWebhookConfiguration as Configuration,
} from '../../../schema/generated/types/admissionregistration-v1.ts'
import type { Checks, Kind } from '../../kind.ts'
import { reservedNameWarnings } from '../admission-policy/reserved-name.ts'
import { nextGeneration, startGeneration } from '../strategy.ts'
import { checksWith } from './validation.ts'

const CONDITIONS_GATE = 'AdmissionWebhookMatchConditions'

function defaultWebhook(webhook: Webhook, mutates: boolean): void {
  setDefault(webhook, 'failurePolicy', 'Fail')
  setDefault(webhook, 'matchPolicy', 'Equivalent')
  setDefault(webhook, 'namespaceSelector', {}, 'An empty selector matches every namespace.')
  setDefault(webhook, 'objectSelector', {}, 'An empty selector matches every object.')
  setDefault(webhook, 'timeoutSeconds', 10)
  if (mutates) setDefault(webhook, 'reinvocationPolicy', 'Never')
  if (webhook.clientConfig.service) setDefault(webhook.clientConfig.service, 'port', 443)
  for (const rule of webhook.rules ?? []) setDefault(rule, 'scope', '*')
}

function dropConditions({ webhooks = [] }: Configuration, old: Configuration | undefined, release: Release): void {
  if (release.enabled(CONDITIONS_GATE) || old?.webhooks?.some(({ matchConditions }) => matchConditions?.length)) return
  for (const webhook of webhooks) dropGated(webhook, 'matchConditions', CONDITIONS_GATE)
}

/** In a manifest or a merge patch, or as an operation of a JSON patch. Decoding loses it. */
const EMPTY_BUNDLE = /"caBundle":""|\/caBundle","value":""/
const BUNDLE_CAVEAT =
  'An empty caBundle counts as none here. The server raises the generation when one of the two replaces the other.'

const withBundleCaveat = (checks: Checks<Configuration>): Checks<Configuration> => ({
  validate(configuration, root, context) {
    context.caveat(BUNDLE_CAVEAT)
    checks.validate?.(configuration, root, context)
  },
  validateUpdate(configuration, old, root, context) {
    context.caveat(BUNDLE_CAVEAT)
    checks.validateUpdate?.(configuration, old, root, context)
  },
})

export const webhookConfiguration = ({ mutates }: { mutates: boolean }): Kind<Configuration> => ({
  needsResourceVersion: true,
  async loadChecks(body, existing) {
    // CEL loads only for a configuration that has conditions.
    const conditions = /matchConditions/i.test(jsonText([body, existing ?? null]))
      ? await import('../admission-expressions/check-conditions.ts')
      : undefined
    const checks = checksWith(conditions?.checkConditions)
    return EMPTY_BUNDLE.test(jsonText(body)) ? withBundleCaveat(checks) : checks
  },
  defaults({ webhooks = [] }) {
    for (const webhook of webhooks) defaultWebhook(webhook, mutates)
  },
  prepareCreate(configuration, { release }) {
    startGeneration(configuration)
    dropConditions(configuration, undefined, release)
  },
  prepareUpdate(configuration, old, { release }) {
    dropConditions(configuration, old, release)
    // Here an empty list differs from none.
    if (!equal(configuration.webhooks, old.webhooks))
      nextGeneration(configuration, old, 'The generation goes up when the webhooks change.')
  },
  warnings: reservedNameWarnings,
})
