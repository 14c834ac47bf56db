// The stages between a decoded object and the kind's own rules, and the one after them.
import { because } from '../provenance/reasons.ts'
import { equal } from '../values/json.ts'
import type { KubeObject } from '../kinds/kind.ts'
import type { MutatingRun, Review } from './admission/plugin.ts'
import type { Exchange } from './exchange.ts'
import { checkNamespace } from './read-body.ts'
import { ADMIN } from './request.ts'

export function dropRepeatedOwners({ metadata }: KubeObject, exchange: Exchange, isAfterAdmission = false): void {
  const owners = metadata.ownerReferences ?? []
  const repeated = owners.filter((owner, index) => owners.findIndex((other) => equal(owner, other)) < index)
  if (repeated.length === 0 || exchange.release.before(20)) return
  metadata.ownerReferences = owners.filter((owner) => !repeated.includes(owner))
  because(metadata, 'ownerReferences', 'The server drops repeated owner references.')
  const when = isAfterAdmission || exchange.request.method === 'PATCH' ? ' after mutating admission happens' : ''
  exchange.warn(
    `.metadata.ownerReferences contains duplicate entries${when}; API server dedups owner references in 1.20+, and may reject such requests as early as 1.24; ` +
      `please fix your requests; duplicate UID(s) observed: ${repeated.map(({ uid }) => uid).join(', ')}`,
  )
}

export function reviewOf(
  exchange: Exchange,
  operation: Review['operation'],
  object: KubeObject,
  old?: KubeObject,
): Review {
  const { request, ruleResource } = exchange
  const { user = ADMIN, namespace } = request
  return { operation, resource: ruleResource, request, user, namespace, object, old }
}

function runMutatingPlugins(exchange: Exchange, review: Review, run: MutatingRun): void {
  for (const plugin of exchange.plugins) {
    plugin.screen?.(review, exchange)
    if (!plugin.mutate) continue
    plugin.mutate(review, exchange, run)
    if (review.operation !== 'delete')
      exchange.trace.record('admission', review.object, `Changed by the ${plugin.name} admission plugin.`)
  }
}

export function mutatingAdmission(exchange: Exchange, review: Review): void {
  dropRepeatedOwners(review.object, exchange)
  let isSecondAskedFor = false
  const askForSecond = (): void => {
    isSecondAskedFor = true
  }
  runMutatingPlugins(exchange, review, { isSecond: false, askForSecond })
  if (!isSecondAskedFor) return
  runMutatingPlugins(exchange, review, { isSecond: true, askForSecond })
  // Only a policy asks for a second run, and only a policy can have broken these.
  dropRepeatedOwners(review.object, exchange, true)
  checkNamespace(review.object, exchange)
}

export function validatingAdmission(exchange: Exchange, review: Review): void {
  for (const plugin of exchange.plugins) plugin.validate?.(review, exchange)
}
