// Amounts of pods, given as a count or as a percentage.
import { checkNotNegative, percentProblems } from '../../../checks/common.ts'
import { Printed } from '../../../errors/field-error.ts'
import type { Field } from '../../../errors/field.ts'
import { jsonText, quote } from '../../../values/go-text.ts'

type Amount = number | string

/** The number in `3` or in `25%`. Any other text counts as the integer that it spells, or else as 0. */
export function sizeOf(amount: Amount = 0): number {
  if (typeof amount === 'number') return amount
  return /^(\d+%|[+-]?\d+)$/.test(amount) ? parseInt(amount) : 0
}

/** As an error's value, where the server shows its whole struct. */
export function printedAmount(amount: Amount): Printed {
  const parts =
    typeof amount === 'number' ? `Type:0, IntVal:${amount}, StrVal:""` : `Type:1, IntVal:0, StrVal:${quote(amount)}`
  return new Printed(jsonText(amount), `intstr.IntOrString{${parts}}`)
}

export function checkAmount(amount: Amount | undefined, field: Field): void {
  if (typeof amount === 'string') field.invalid(printedAmount(amount), percentProblems(amount))
  else checkNotNegative(amount, field)
}

/** An amount that can't be more than all the pods. */
export function checkShare(amount: Amount | undefined, field: Field): void {
  checkAmount(amount, field)
  if (typeof amount === 'string' && amount.endsWith('%') && sizeOf(amount) > 100)
    field.invalid(printedAmount(amount), 'must not be greater than 100%')
}
