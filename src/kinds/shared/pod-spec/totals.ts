// What a Pod's containers ask for together.
import { emptyMap } from '../../../values/json.ts'
import { addQuantities, compareQuantities } from '../../../values/quantity.ts'
import type { PodSpec } from '../../../schema/generated/types/core-v1.ts'
import { SIDES, type ResourceList } from '../resource-list.ts'
import { isSidecar } from './parts.ts'

function combine(
  left: ResourceList,
  right: ResourceList | undefined,
  join: (one: string, other: string) => string,
): ResourceList {
  const result = Object.assign(emptyMap<string>(), left)
  for (const [name, amount] of Object.entries(right ?? {})) {
    const before = result[name]
    result[name] = before === undefined ? amount : join(before, amount)
  }
  return result
}

const larger = (one: string, other: string): string => (compareQuantities(other, one) > 0 ? other : one)

/** The most that the containers need at one time: sidecars run beside all that start after them. */
export function containerTotals(
  { containers = [], initContainers = [] }: PodSpec,
  side: (typeof SIDES)[number],
): ResourceList {
  let running = containers.reduce(
    (sum, { resources }) => combine(sum, resources[side], addQuantities),
    emptyMap<string>(),
  )
  let sidecars = emptyMap<string>()
  let peak = emptyMap<string>()
  for (const container of initContainers) {
    const own = container.resources[side]
    const during = combine(sidecars, own, addQuantities)
    if (isSidecar(container)) {
      running = combine(running, own, addQuantities)
      sidecars = during
    }
    peak = combine(peak, during, larger)
  }
  return combine(running, peak, larger)
}

/** What a Pod asks for as a whole. An amount at the Pod's level stands in for its containers'. */
export const podTotal = (spec: PodSpec, side: 'requests' | 'limits'): ResourceList =>
  Object.assign(containerTotals(spec, side), spec.resources?.[side])
