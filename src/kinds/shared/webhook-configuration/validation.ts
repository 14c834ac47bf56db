import { checkChoice, sameMeaning } from '../../../checks/common.ts'
import type { Field } from '../../../errors/field.ts'
import { repeatsIn } from '../../../values/lists.ts'
import { dns1035Label, dnsSubdomain } from '../../../checks/names.ts'
import { checkSelector, hasBadValue } from '../../../checks/selector.ts'
import type {
  MatchCondition,
  MutatingWebhook as Webhook,
  MutatingWebhookConfiguration as Configuration,
} from '../../../schema/generated/types/admissionregistration-v1.ts'
import type { Checks, Context } from '../../kind.ts'
import type { checkConditions } from '../admission-expressions/check-conditions.ts'
import { checkReservedName } from '../admission-policy/reserved-name.ts'
import { checkBasicMetadata } from '../metadata.ts'
import { checkClient } from './client.ts'
import { checkRule } from './rules.ts'

const REVIEW_VERSIONS = ['v1', 'v1beta1']
const HARMLESS = ['None', 'NoneOnDryRun']
const SELECTORS = ['namespaceSelector', 'objectSelector'] as const

/** The rules that an update is spared because a stored webhook already breaks them. */
interface Allowances {
  repeatedNames: boolean
  sideEffects: boolean
  unknownVersions: boolean
  badLabelValues: boolean
}

const hasKnownVersion = (versions: string[]): boolean => versions.some((version) => REVIEW_VERSIONS.includes(version))
const repeatedNames = (webhooks: Webhook[]): Set<number> => repeatsIn(webhooks.map(({ name }) => name))

const allowancesOf = (stored: Webhook[]): Allowances => ({
  repeatedNames: repeatedNames(stored).size > 0,
  sideEffects: stored.some(({ sideEffects = '' }) => !HARMLESS.includes(sideEffects)),
  unknownVersions: stored.some(
    ({ admissionReviewVersions: known = [] }) => known.length > 0 && !hasKnownVersion(known),
  ),
  badLabelValues: stored.some((webhook) => SELECTORS.some((name) => hasBadValue(webhook[name]))),
})

function checkWebhookName(name: string, field: Field): void {
  if (!name) return field.required()
  const problems = dnsSubdomain(name, field.release)
  if (problems.length > 0) field.invalid(name, problems.join(','))
  else if (name.split('.').length < 3)
    field.invalid(name, 'should be a domain with at least three segments separated by dots')
}

function checkReviewVersions(versions: string[], field: Field, allowed: Allowances): void {
  if (versions.length === 0) return field.required(`must specify one of ${REVIEW_VERSIONS.join(', ')}`)
  const repeats = repeatsIn(versions)
  versions.forEach((version, at) =>
    field.at(at).invalid(version, repeats.has(at) ? 'duplicate version' : dns1035Label(version, field.release)),
  )
  if (!allowed.unknownVersions && !hasKnownVersion(versions))
    field.invalid(versions, `must include at least one of ${REVIEW_VERSIONS.join(', ')}`)
}

function checkWebhook(webhook: Webhook, field: Field, allowed: Allowances): void {
  const { sideEffects, timeoutSeconds } = webhook
  checkWebhookName(webhook.name, field.at('name'))
  webhook.rules?.forEach((rule, index) => checkRule(rule, field.at('rules', index)))
  checkChoice(webhook.failurePolicy, field.at('failurePolicy'), ['Fail', 'Ignore'])
  checkChoice(webhook.matchPolicy, field.at('matchPolicy'), ['Equivalent', 'Exact'])
  const effects = allowed.sideEffects ? [...HARMLESS, 'Some', 'Unknown'] : HARMLESS
  if (sideEffects === undefined) field.at('sideEffects').required(`must specify one of ${effects.join(', ')}`)
  checkChoice(sideEffects, field.at('sideEffects'), effects)
  if (timeoutSeconds !== undefined && (timeoutSeconds < 1 || timeoutSeconds > 30))
    field.at('timeoutSeconds').invalid(timeoutSeconds, 'the timeout value must be between 1 and 30 seconds')
  for (const name of SELECTORS) checkSelector(webhook[name], field.at(name), allowed.badLabelValues)
  checkChoice(webhook.reinvocationPolicy, field.at('reinvocationPolicy'), ['IfNeeded', 'Never'])
  checkClient(webhook.clientConfig, field.at('clientConfig'))
}

type ConditionsCheck = typeof checkConditions

const conditionsOf = (webhooks: Webhook[]): MatchCondition[][] =>
  webhooks.map(({ matchConditions = [] }) => matchConditions)

function validate(
  { metadata, webhooks = [] }: Configuration,
  old: Configuration | undefined,
  root: Field,
  context: Context,
  conditionsCheck: ConditionsCheck | undefined,
): void {
  checkBasicMetadata(metadata, root.at('metadata'), dnsSubdomain)
  const stored = old?.webhooks ?? []
  const allowed = allowancesOf(stored)
  const repeats = repeatedNames(allowed.repeatedNames ? [] : webhooks)
  // The server checks no condition in an update that leaves all of them as they are stored.
  const checksConditions = !sameMeaning(conditionsOf(webhooks), conditionsOf(stored))
  const conditionOptions = { stored: conditionsOf(stored).flat(), hasParams: false }
  webhooks.forEach((webhook, index) => {
    const field = root.at('webhooks', index)
    checkWebhook(webhook, field, allowed)
    if (checksConditions)
      conditionsCheck?.(webhook.matchConditions ?? [], field.at('matchConditions'), conditionOptions, context)
    checkReviewVersions(webhook.admissionReviewVersions ?? [], field.at('admissionReviewVersions'), allowed)
    if (webhook.name && repeats.has(index)) field.at('name').duplicate(webhook.name)
  })
}

/** `conditionsCheck` may be absent only if there are no conditions. */
export const checksWith = (conditionsCheck: ConditionsCheck | undefined): Checks<Configuration> => ({
  validate(configuration, root, context) {
    validate(configuration, undefined, root, context, conditionsCheck)
    checkReservedName(configuration, root)
  },
  validateUpdate: (configuration, old, root, context) => validate(configuration, old, root, context, conditionsCheck),
})
