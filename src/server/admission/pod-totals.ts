// What a Pod asks for as a whole.
import { emptyMap } from '../../field/json.ts'
import { addQuantities, compareQuantities } from '../../field/quantity.ts'
import type { Container, PodSpec } from '../../schema/generated/types/core-v1.ts'

export type Amounts = Record<string, string>

function combine(lists: (Amounts | undefined)[], pick: (sofar: string, next: string) => string): Amounts {
  const result = emptyMap<string>()
  for (const [name, amount] of lists.flatMap((list) => Object.entries(list ?? {})))
    result[name] = result[name] === undefined ? amount : pick(result[name], amount)
  return result
}

export const sum = (...lists: (Amounts | undefined)[]): Amounts => combine(lists, addQuantities)

const peak = (...lists: Amounts[]): Amounts =>
  combine(lists, (sofar, next) => (compareQuantities(next, sofar) > 0 ? next : sofar))

/** The most that runs at once: an init container runs beside the sidecars before it, and the containers beside all. */
export function podTotal(spec: PodSpec, side: 'requests' | 'limits'): Amounts {
  const of = ({ resources }: Container): Amounts | undefined => resources[side]
  const sidecars: (Amounts | undefined)[] = []
  const stages = (spec.initContainers ?? []).map((container) => {
    if (container.restartPolicy !== 'Always') return sum(of(container), ...sidecars)
    sidecars.push(of(container))
    return sum(...sidecars)
  })
  const total = peak(sum(...(spec.containers ?? []).map(of), ...sidecars), ...stages)
  return Object.assign(total, spec.resources?.[side])
}
