// What the two kinds of webhook configuration share: all but `reinvocationPolicy`.
import { jsonText } from '../../../values/go-text.ts'
import { equal } from '../../../values/json.ts'
import { dropGated, setDefault } from '../../../provenance/reasons.ts'
import type { Release } from '../../../releases/release.ts'
import type {
  MutatingWebhook as Webhook,
  MutatingWebhookConfiguration as Configuration,
} from '../../../schema/generated/types/admissionregistration-v1.ts'
import type { Kind } from '../../kind.ts'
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

export const webhookConfiguration = ({ mutates }: { mutates: boolean }): Kind<Configuration> => ({
  needsResourceVersion: true,
  async loadChecks(body, existing) {
    // CEL loads only for a configuration that has conditions.
    if (!/matchConditions/i.test(jsonText([body, existing ?? null]))) return checksWith(undefined)
    return checksWith((await import('../admission-expressions/check-conditions.ts')).checkConditions)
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
