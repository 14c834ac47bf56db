// The format `duration`: Go's own form, or numbers with units anywhere in a text, as in `every 3 weeks`.
import { SECOND, readDuration } from '../../values/duration.ts'

const UNITS = [
  { spelling: /^(ns$|nano)/, nanos: 1n },
  { spelling: /^([uµ]s$|micro)/, nanos: 1000n },
  { spelling: /^(ms$|milli)/, nanos: 1_000_000n },
  { spelling: /^(s$|sec)/, nanos: SECOND },
  { spelling: /^(m$|min)/, nanos: 60n * SECOND },
  { spelling: /^(hr?$|hour)/, nanos: 3600n * SECOND },
  { spelling: /^(d$|day)/, nanos: 86_400n * SECOND },
  { spelling: /^(wk?$|week)/, nanos: 604_800n * SECOND },
]

/** In nanoseconds, which wrap around at 64 bits. */
export function readLooseDuration(text: string): bigint | undefined {
  const strict = readDuration(text)
  if (typeof strict === 'bigint') return strict
  let total: bigint | undefined
  for (const [, digits = '', word = ''] of text.matchAll(/(?<!\d)(\d+)[\t\n\f\r ]*([A-Za-zµ]+)/g)) {
    if (BigInt(digits) >= 2n ** 63n) return undefined
    const unit = UNITS.find(({ spelling }) => spelling.test(word.toLowerCase()))
    if (unit) total = BigInt.asIntN(64, (total ?? 0n) + BigInt(digits) * unit.nanos)
  }
  return total
}
