// The keywords for numbers.
import type { BadValue } from '../../errors/field-error.ts'
import { toInt64, type Int64 } from '../../values/json.ts'
import { realText } from '../../values/real-text.ts'
import { printedReal } from './printing.ts'
import { isInteger, isNearlyWhole, type Typing } from './scalar-keywords.ts'
import type { Schema } from './schema.ts'
import { breach, type Place, type Violation } from './violation.ts'

/** What lies beyond 64 bits becomes the lowest integer. */
const truncated = (value: number): Int64 =>
  Math.abs(value) < 2 ** 63 ? toInt64(BigInt(Math.trunc(value))) : -(2n ** 63n)

function isMultiple(value: Int64, factor: Int64, isWhole: boolean): boolean {
  if (isWhole) return BigInt(value) % BigInt(factor) === 0n
  return isNearlyWhole(factor < 1 ? (1 / Number(factor)) * Number(value) : Number(value) / Number(factor))
}

function fitsFormat(number: Int64, { types, format }: Typing): boolean {
  if (types.join() !== 'integer')
    return (format !== 'float' && format !== 'float32') || Number.isFinite(Math.fround(Number(number)))
  if (typeof number === 'number' && !Number.isInteger(number)) return false
  const whole = BigInt(number)
  if (format === 'uint32' || format === 'uint64') return BigInt.asUintN(format === 'uint32' ? 32 : 64, whole) === whole
  return BigInt.asIntN(format === 'int32' ? 32 : 64, whole) === whole
}

const numberText = (number: Int64, isWhole: boolean): string => (isWhole ? String(number) : realText(Number(number)))
const shown = (number: Int64, isWhole: boolean): BadValue => (isWhole ? number : printedReal(Number(number)))

/** One number against the keywords of its schema. With a typing, the number and each bound must also fit its format. */
class NumberCheck {
  readonly violations: Violation[] = []

  constructor(
    private readonly value: Int64,
    private readonly place: Place,
    private readonly typing: Typing | undefined,
  ) {}

  fits(number: Int64, role: string): boolean {
    const { typing, place } = this
    if (!typing || fitsFormat(number, typing)) return true
    const type = typing.types.length === 1 ? typing.types.join() : ''
    const format = typing.format ? `with format ${typing.format}` : '(default format)'
    this.violations.push({
      keyword: 'range',
      place,
      text: `${role} value must be of type ${type} ${format} in ${place.name}`,
    })
    return false
  }

  /** An integer is held against bounds that were cut to integers, so no integer is a multiple of 0.5. */
  #against(declared: number, role: string): { bound: Int64; isWhole: boolean } {
    const isWhole = this.fits(declared, role) && isInteger(this.value)
    return { bound: isWhole ? truncated(declared) : declared, isWhole }
  }

  #demand(relation: string, bound: Int64, isWhole: boolean): void {
    const demand = `should be ${relation} ${numberText(bound, isWhole)}`
    this.violations.push(breach(this.place, shown(this.value, isWhole), demand, shown(bound, isWhole)))
  }

  multipleOf(declared: number): void {
    const { bound, isWhole } = this.#against(declared, 'MultipleOf')
    if (bound > 0)
      return isMultiple(this.value, bound, isWhole) ? undefined : this.#demand('a multiple of', bound, isWhole)
    const { place } = this
    const value = shown(bound, isWhole)
    const text = `factor MultipleOf declared for ${place.name} must be positive: ${numberText(bound, isWhole)}`
    this.violations.push({ keyword: 'other', place, value, shownEarly: value, text })
  }

  minimum(declared: number, isExclusive = false): void {
    const { bound, isWhole } = this.#against(declared, 'Minimum boundary')
    if (isExclusive ? this.value <= bound : this.value < bound)
      this.#demand(isExclusive ? 'greater than' : 'greater than or equal to', bound, isWhole)
  }

  maximum(declared: number, isExclusive = false): void {
    const { bound, isWhole } = this.#against(declared, 'Maximum boundary')
    if (isExclusive ? this.value >= bound : this.value > bound)
      this.#demand(isExclusive ? 'less than' : 'less than or equal to', bound, isWhole)
  }
}

export function checkNumber(value: Int64, schema: Schema, place: Place, typing: Typing | undefined): Violation[] {
  const check = new NumberCheck(value, place, typing)
  check.fits(value, 'Checked')
  if (schema.multipleOf !== undefined) check.multipleOf(schema.multipleOf)
  if (schema.minimum !== undefined) check.minimum(schema.minimum, schema.exclusiveMinimum)
  if (schema.maximum !== undefined) check.maximum(schema.maximum, schema.exclusiveMaximum)
  return check.violations
}
