// What is never given to a real server. An APIService or a conversion webhook would make it contact the address named.
import type { Scenario } from '../../../src/index.ts'
import { VERB_TABLE } from '../../../src/scenario/verbs.ts'

const DIALS_OUT = /kind["']?\s*:\s*["']?APIService\b|strategy["']?\s*:\s*["']?Webhook\b/
const REFUSAL = 'an APIService or a conversion webhook is never sent to the real server'

export function checkPlayable({ steps, cluster = '', unknownKinds }: Scenario): void {
  if (DIALS_OUT.test(cluster) || steps.some(({ submitted, edited = '' }) => DIALS_OUT.test(submitted + edited)))
    throw new Error(REFUSAL)
  if (unknownKinds === 'assume') throw new Error('no real server assumes a kind: give its CRD')
  if (steps.some(({ prune, verb }) => prune && verb !== 'apply'))
    throw new Error("`prune` is played by kubectl's --prune, which only a client-side apply has")
  if (steps.some(({ verb, submitted }) => VERB_TABLE[verb].client === 'helm' && submitted.includes('helm.sh/hook')))
    throw new Error('Helm would wait for a hook, and no controller runs')
  if (steps.some(({ kubernetes, featureGates }) => kubernetes ?? featureGates))
    throw new Error('one case runs on one server: a step cannot change the release or the gates')
}

/** To answer for ComponentStatuses, the server calls the scheduler and the controller manager. */
export function checkRead(url: string): void {
  if (url.includes('/componentstatuses')) throw new Error('ComponentStatuses are never asked of the real server')
}

/** The same, on a write as it leaves: a text can spell either in ways that its reader alone understands. */
export function checkWrite(url: string, body: string): void {
  const isWebhook = url.includes('/customresourcedefinitions') && /"Webhook"|clientConfig"/i.test(body)
  if (isWebhook || url.includes('/apiservices')) throw new Error(REFUSAL)
}
