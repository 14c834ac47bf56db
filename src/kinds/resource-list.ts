// Maps from a resource's name to an amount, which Pods, claims, volumes, limits and quotas all hold.
import { Printed } from '../field/field-error.ts'
import { quote } from '../field/go-text.ts'
import { roundUpToMilli } from '../field/quantity.ts'
import { change } from '../field/reasons.ts'

export function roundResourceList(list: Record<string, string> | undefined): void {
  for (const [name, amount] of Object.entries(list ?? {})) {
    const rounded = roundUpToMilli(amount)
    if (rounded !== amount) change(list!, name, rounded, 'Rounded up: a resource is counted in thousandths at most.')
  }
}

/** Before 1.34 an error shows a resource's name without quotes. */
export const printedName = (name: string): Printed => new Printed(quote(name), name)

export const printedQuantity = (amount: string): Printed =>
  new Printed(quote(amount), `resource.Quantity{s:${quote(amount)}}`)

export type ResourceList = Record<string, string>

export const SIDES = ['limits', 'requests'] as const
