// Maps from a resource's name to an amount, which Pods, claims, volumes, limits and quotas all hold.
import { scaledValue } from '../../values/held-quantity.ts'
import { Printed } from '../../errors/field-error.ts'
import { quote } from '../../values/go-text.ts'
import { isUsualQuantity, nanosOf, ONE, roundUpToMilli } from '../../values/quantity.ts'
import type { Release } from '../../releases/release.ts'
import { change } from '../../provenance/reasons.ts'
import type { ResourceRequirements } from '../../schema/generated/types/core-v1.ts'

export function roundResourceList(list: Record<string, string> | undefined): void {
  for (const name in list) {
    const amount = list[name]!
    const rounded = roundUpToMilli(amount)
    if (rounded !== amount) change(list, name, rounded, 'Rounded up: a resource is counted in thousandths at most.')
  }
}

export const printedQuantity = (amount: string): Printed =>
  new Printed(quote(amount), `resource.Quantity{s:${quote(amount)}}`)

export type ResourceList = Record<string, string>

export const SIDES = ['limits', 'requests'] as const

export function fractionProblems(bytes: string | undefined, release?: Release): string[] {
  if (bytes === undefined || (isUsualQuantity(bytes) && !bytes.endsWith('m'))) return []
  // Before 1.38 an amount past 64 bits can wrap around to a fraction.
  if (release?.since(38) ? nanosOf(bytes) % ONE === 0n : scaledValue(bytes, -3) % 1000n === 0n) return []
  return [`fractional byte value ${quote(bytes)} is invalid, must be an integer`]
}

export function roundResources(resources: ResourceRequirements | undefined): void {
  roundResourceList(resources?.limits)
  roundResourceList(resources?.requests)
}
