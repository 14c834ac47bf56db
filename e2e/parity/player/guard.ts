// What is never given to a real server. An APIService or a conversion webhook would make it contact the address named.
import type { Scenario } from '../../../src/index.ts'

const DIALS_OUT = /kind["']?\s*:\s*["']?APIService\b|strategy["']?\s*:\s*["']?Webhook\b/
const REFUSAL = 'an APIService or a conversion webhook is never sent to the real server'

export function checkPlayable({ steps }: Scenario): void {
  if (steps.some(({ submitted }) => DIALS_OUT.test(submitted))) throw new Error(REFUSAL)
  if (steps.some(({ kubernetes, featureGates }) => kubernetes ?? featureGates))
    throw new Error('one case runs on one server: a step cannot change the release or the gates')
}

/** The same, on a write as it leaves: a text can spell either in ways that its reader alone understands. */
export function checkWrite(url: string, body: string): void {
  const isWebhook = url.includes('/customresourcedefinitions') && /"Webhook"|clientConfig"/i.test(body)
  if (isWebhook || url.includes('/apiservices')) throw new Error(REFUSAL)
}
