import { ONE, readQuantity } from '../../values/quantity.ts'
import { Opaque, compare, fail, fitsInt } from '../language/values.ts'
import { define, TRAVERSES, type Overload, type Traits } from './overload.ts'
import { orderings } from './parsed.ts'

interface Amount {
  nanos: bigint
  /** The server holds it as a whole number times a power of ten that isn't negative. `1000m` and `1.5Gi` it doesn't. */
  isWhole: boolean
}
type Quantity = Opaque<Amount>

const quantityOf = (amount: Amount): Quantity => new Opaque('kubernetes.Quantity', String(amount.nanos), amount)
const DECIMAL_POWERS: Record<string, number> = { n: -9, u: -6, m: -3, '': 0, k: 3, M: 6, G: 9, T: 12, P: 15, E: 18 }

function isWhole(text: string): boolean {
  const [, integer, fraction = '', suffix] = /^[+-]?0*(\d*)(?:\.(\d*))?(.*)$/.exec(text)!
  const digits = (integer || '0').length + fraction.length
  if (suffix!.endsWith('i')) return fraction === '' && digits + ' KMGTPE'.indexOf(suffix![0]!) * 3 <= 14
  return digits <= 18 && (DECIMAL_POWERS[suffix!] ?? Number(suffix!.slice(1))) >= fraction.length
}

function parse(text: string): Quantity {
  const read = readQuantity(text)
  return 'problem' in read ? fail(read.problem) : quantityOf({ nanos: read.nanos, isWhole: isWhole(text) })
}

const isInteger = ({ content }: Quantity): boolean => content.isWhole && fitsInt(content.nanos / ONE)

function sum(sign: bigint, { content: left }: Quantity, other: Quantity | bigint): Quantity {
  const right = typeof other === 'bigint' ? { nanos: other * ONE, isWhole: true } : other.content
  const wholes = [left, right].filter(({ nanos }) => nanos !== 0n).every((amount) => amount.isWhole)
  return quantityOf({ nanos: left.nanos + sign * right.nanos, isWhole: wholes })
}

const READS: Traits = { ...TRAVERSES, estimate: (_, release) => (release.since(30) ? {} : { cost: 1 }) }

export const QUANTITIES: Overload[] = [
  define('quantity(string): quantity', parse, READS),
  define('isQuantity(string): bool', (text: string) => !('problem' in readQuantity(text)), READS),
  define('sign(quantity): int', ({ content }: Quantity) => BigInt(compare(content.nanos, 0n))),
  define('.isInteger(quantity): bool', isInteger),
  define('.asInteger(quantity): int', (quantity: Quantity) =>
    isInteger(quantity) ? quantity.content.nanos / ONE : fail('cannot convert value to integer'),
  ),
  define('.asApproximateFloat(quantity): double', ({ content }: Quantity) => Number(`${content.nanos}e-9`)),
  ...['quantity', 'int'].flatMap((type) => [
    define(`.add(quantity, ${type}): quantity`, sum.bind(undefined, 1n)),
    define(`.sub(quantity, ${type}): quantity`, sum.bind(undefined, -1n)),
  ]),
  ...orderings<Quantity>('quantity', (left, right) => compare(left.content.nanos, right.content.nanos)),
]
