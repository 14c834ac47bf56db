import type { KubeObject, Resource } from '../kinds/kind.ts'
import type { Scale } from '../schema/generated/types/autoscaling-v1.ts'
import type { Exchange } from './exchange.ts'
import { scaled, scaleOf } from './scale.ts'

/** Lets `write` work on the object as the endpoint shows it, and returns what that makes of the object itself. */
export function throughView(
  exchange: Exchange,
  view: Resource,
  live: KubeObject,
  write: (current: KubeObject) => KubeObject,
): KubeObject {
  const { resource } = exchange.request
  if (view === resource) return write(live)
  // The only other view is a Scale, which is served only for a kind with these rules.
  const rules = resource.rules.scale!
  const scale = write(scaleOf(live, rules, view)) as Scale
  return scaled(exchange, live, rules, scale, view)
}
