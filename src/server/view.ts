import type { KubeObject, Resource } from '../kinds/kind.ts'
import { onDemand } from '../kinds/on-demand.ts'
import type { Scale } from '../schema/generated/types/autoscaling-v1.ts'
import type { Exchange } from './exchange.ts'
import { updateObject } from './update.ts'

const scaling = onDemand(() => import('./scale.ts'))

/** Lets `write` work on the object as the endpoint shows it, and updates the object itself with the result. */
export function updateThroughView(
  exchange: Exchange,
  view: Resource,
  live: KubeObject,
  write: (current: KubeObject) => KubeObject,
): void {
  const { resource } = exchange.request
  if (view === resource) return updateObject(exchange, write(live))
  const { checkScale, scaled, scaleOf } = scaling()
  // The only other view is a Scale, which is served only for a kind with these rules.
  const rules = resource.rules.scale!
  const scale = write(scaleOf(live, rules, view)) as Scale
  updateObject(exchange, scaled(exchange, live, rules, scale), (mutated) =>
    checkScale(exchange, mutated, rules, scale, view),
  )
}
