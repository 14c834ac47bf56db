// Stands where the server would call webhooks. None is called: a write that one matches gets a caveat.
import type { Resource } from '../../kinds/kind.ts'
import type {
  MutatingWebhook as Webhook,
  MutatingWebhookConfiguration as Configuration,
} from '../../schema/generated/types/admissionregistration-v1.ts'
import type { Cluster } from '../cluster.ts'
import type { AdmissionContext, Plugin, Review } from './plugin.ts'
import { Attributes, type Phase } from './policies/attributes.ts'
import { configuresAdmission, matchRequest } from './policies/match.ts'
import { loadSurroundings } from './policies/surroundings.ts'

const PHASES = {
  mutating: { kind: 'MutatingWebhookConfiguration', effect: 'change or refuse' },
  validating: { kind: 'ValidatingWebhookConfiguration', effect: 'refuse' },
} as const

interface Registered {
  phase: Phase
  configuration: string
  webhook: Webhook
}

function registeredIn(cluster: Cluster, phase: Phase): Registered[] {
  return cluster
    .list<Configuration>(`admissionregistration.k8s.io/${PHASES[phase].kind}`)
    .flatMap(({ metadata: { name = '' }, webhooks = [] }) =>
      webhooks.map((webhook) => ({ phase, configuration: name, webhook })),
    )
}

export async function pluginFor(resource: Resource, cluster: Cluster): Promise<Plugin> {
  const all = [...registeredIn(cluster, 'mutating'), ...registeredIn(cluster, 'validating')]
  const registered = configuresAdmission(resource) ? [] : all.filter(({ webhook }) => webhook.rules?.length)
  const rules = registered.flatMap(({ webhook }) => webhook.rules ?? [])
  const surroundings = await loadSurroundings(resource, rules, cluster)
  const hasConditions = registered.some(({ webhook }) => webhook.matchConditions?.length)
  const conditions = hasConditions ? await import('./webhook-conditions.ts') : undefined

  function noteMatches(phase: Phase, review: Review, context: AdmissionContext): void {
    const attributes = new Attributes(review, surroundings, phase)
    const { kind, effect } = PHASES[phase]
    for (const { configuration, webhook } of registered.filter((other) => other.phase === phase)) {
      const match = matchRequest({ ...webhook, resourceRules: webhook.rules }, attributes)
      if ('mismatch' in match || conditions?.isRuledOut(webhook, match.matched, attributes, context)) continue
      context.caveat(
        `Admission webhooks aren't called: ${webhook.name}, of the ${kind} ${configuration}, matches this write and might ${effect} it.`,
      )
    }
  }

  return {
    name: 'Webhooks',
    screen: (review, context) => noteMatches('mutating', review, context),
    validate: (review, context) => noteMatches('validating', review, context),
  }
}
