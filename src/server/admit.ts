// The stages between a decoded object and the kind's own rules, and the one after them.
import { because } from '../field/reasons.ts'
import { equal } from '../field/json.ts'
import type { KubeObject } from '../kinds/kind.ts'
import type { Review } from './admission/plugin.ts'
import type { Exchange } from './exchange.ts'

export function dropRepeatedOwners({ metadata }: KubeObject, exchange: Exchange): void {
  const owners = metadata.ownerReferences ?? []
  const repeated = owners.filter((owner, index) => owners.findIndex((other) => equal(owner, other)) < index)
  if (repeated.length === 0 || exchange.release.before(20)) return
  metadata.ownerReferences = owners.filter((owner) => !repeated.includes(owner))
  because(metadata, 'ownerReferences', 'The server drops repeated owner references.')
  const when = exchange.request.method === 'PATCH' ? ' after mutating admission happens' : ''
  exchange.warn(
    `.metadata.ownerReferences contains duplicate entries${when}; API server dedups owner references in 1.20+, and may reject such requests as early as 1.24; ` +
      `please fix your requests; duplicate UID(s) observed: ${repeated.map(({ uid }) => uid).join(', ')}`,
  )
}

const reviewOf = (
  exchange: Exchange,
  operation: Review['operation'],
  object: KubeObject,
  old?: KubeObject,
): Review => ({ operation, resource: exchange.ruled, namespace: exchange.request.namespace, object, old })

export function mutatingAdmission(
  exchange: Exchange,
  operation: Review['operation'],
  object: KubeObject,
  old?: KubeObject,
): void {
  dropRepeatedOwners(object, exchange)
  for (const plugin of exchange.plugins) {
    plugin.screen?.(reviewOf(exchange, operation, object, old), exchange)
    if (!plugin.mutate) continue
    plugin.mutate(reviewOf(exchange, operation, object, old), exchange)
    if (operation !== 'delete')
      exchange.trace.record('admission', object, `Changed by the ${plugin.name} admission plugin.`)
  }
}

export function validatingAdmission(
  exchange: Exchange,
  operation: Review['operation'],
  object: KubeObject,
  old?: KubeObject,
): void {
  for (const plugin of exchange.plugins) plugin.validate?.(reviewOf(exchange, operation, object, old), exchange)
}
