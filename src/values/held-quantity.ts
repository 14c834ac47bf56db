// How the server holds a quantity in memory, which shows where it turns one into an integer or a float.
import { ONE, nanosOf } from './quantity.ts'

/** `units` times ten to the power of `scale`. */
export interface HeldQuantity {
  units: bigint
  scale: number
  /** Held with any number of digits, and not in 64 bits. */
  isLong: boolean
}

const POWERS: Record<string, number> = { n: -9, u: -6, m: -3, '': 0, k: 3, M: 6, G: 9, T: 12, P: 15, E: 18 }
const LARGEST = 2n ** 63n - 1n
/** Where the reader of quantities stops too. */
const LARGEST_SCALE = 2000

const fits = (value: bigint): boolean => BigInt.asIntN(64, value) === value
const tenTo = (power: number): bigint => 10n ** BigInt(power)

/** For a text that is known to be a quantity. */
export function heldQuantity(text: string): HeldQuantity {
  const [, integer = '', fraction = '', suffix = ''] = /^[+-]?0*(\d*)(?:\.(\d*))?(.*)$/.exec(text) ?? []
  const digits = (integer || '0').length + fraction.length
  const nanos = nanosOf(text)
  const long = { units: nanos, scale: -9, isLong: true }
  if (suffix.endsWith('i')) {
    const isShort = fraction === '' && digits + ' KMGTPE'.indexOf(suffix.charAt(0)) * 3 <= 14
    const isCapped = nanos === LARGEST * ONE || nanos === -LARGEST * ONE
    return isShort || isCapped ? { units: nanos / ONE, scale: 0, isLong: isCapped } : long
  }
  const scale = Math.min(POWERS[suffix] ?? Number(suffix.slice(1)), LARGEST_SCALE) - fraction.length
  return digits <= 18 && scale >= -9 ? { units: nanos / tenTo(scale + 9), scale, isLong: false } : long
}

export const heldNanos = ({ units, scale }: HeldQuantity): bigint => units * tenTo(scale + 9)

export function addHeld(left: HeldQuantity, right: HeldQuantity): HeldQuantity {
  const isLong = left.isLong || right.isLong
  if (!isLong && right.units === 0n) return left
  if (!isLong && left.units === 0n) return right
  const scale = Math.min(left.scale, right.scale)
  const terms = [left, right].map((term) => term.units * tenTo(term.scale - scale))
  const units = terms.reduce((sum, term) => sum + term)
  return { units, scale, isLong: isLong || ![units, ...terms].every(fits) }
}

/** Only for one that is held as a whole number, which `1000m` and `1.5Gi` aren't. */
export function heldInteger({ units, scale, isLong }: HeldQuantity): bigint | undefined {
  const value = isLong || scale < 0 ? undefined : units * tenTo(scale)
  return value !== undefined && fits(value) ? value : undefined
}

export function approximateFloat({ units, scale }: HeldQuantity): number {
  const size = Math.abs(scale)
  const [coarse, fine] = [size - (size % 32), size % 32].map((power) => Number(`1e${power}`))
  return Number(units) * (scale < 0 ? 1 / Number(fine) : Number(coarse) * Number(fine))
}

/** How many units of ten to the power of `scale` it has, rounded up. Past 64 bits that wraps around, or becomes 0. */
export function scaledValue(text: string, scale: 0 | -3): bigint {
  const held = heldQuantity(text)
  const shift = held.scale - scale
  if (shift < 0) {
    const divisor = tenTo(-shift)
    return BigInt.asIntN(64, held.units / divisor + (held.units % divisor > 0n ? 1n : 0n))
  }
  const value = held.units * tenTo(shift)
  const wraps = held.isLong || [1, 2, 3, 6, 9].includes(shift)
  return fits(value) || wraps ? BigInt.asIntN(64, value) : 0n
}
