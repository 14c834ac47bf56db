import { cachedIn } from '../../values/cached.ts'
import {
  addHeld,
  approximateFloat,
  heldInteger,
  heldNanos,
  heldQuantity,
  type HeldQuantity,
} from '../../values/held-quantity.ts'
import { readQuantity } from '../../values/quantity.ts'
import { Opaque, QuantitySum, compare, fail } from '../language/values.ts'
import { define, TRAVERSES, type Overload, type Traits } from './overload.ts'
import { orderings } from './parsed.ts'

type Quantity = Opaque<HeldQuantity>

const quantityOf = (held: HeldQuantity): Quantity => new Opaque('kubernetes.Quantity', String(heldNanos(held)), held)

function parseAnew(text: string): Quantity {
  const read = readQuantity(text)
  return 'problem' in read ? fail(read.problem) : quantityOf(heldQuantity(text))
}

const MOST_PARSED = 500
/** Policies compare the same few amounts over and over. */
const parsed = new Map<string, Quantity>()

function parse(text: string): Quantity {
  if (parsed.size >= MOST_PARSED) parsed.clear()
  return cachedIn(parsed, text, () => parseAnew(text))
}

function sum(sign: bigint, { content: left }: Quantity, other: Quantity | bigint): Quantity {
  const right = typeof other === 'bigint' ? { units: other, scale: 0, isLong: false } : other.content
  const { typeName, identity, content } = quantityOf(addHeld(left, { ...right, units: sign * right.units }))
  return new QuantitySum(typeName, identity, content)
}

const READS: Traits = {
  ...TRAVERSES,
  estimate: (release) => (release.since(30) ? {} : { cost: 1 }),
}

export const QUANTITIES: Overload[] = [
  define('quantity(string): quantity', parse, READS),
  define('isQuantity(string): bool', (text: string) => !('problem' in readQuantity(text)), READS),
  define('sign(quantity): int', ({ content }: Quantity) => BigInt(compare(content.units, 0n))),
  define('.isInteger(quantity): bool', ({ content }: Quantity) => heldInteger(content) !== undefined),
  define(
    '.asInteger(quantity): int',
    ({ content }: Quantity) => heldInteger(content) ?? fail('cannot convert value to integer'),
  ),
  define('.asApproximateFloat(quantity): double', ({ content }: Quantity) => approximateFloat(content)),
  ...['quantity', 'int'].flatMap((type) => [
    define(`.add(quantity, ${type}): quantity`, sum.bind(undefined, 1n)),
    define(`.sub(quantity, ${type}): quantity`, sum.bind(undefined, -1n)),
  ]),
  ...orderings<Quantity>('quantity', (left, right) => compare(heldNanos(left.content), heldNanos(right.content))),
]
