import fc from 'fast-check'
import { expect, test } from 'vitest'
import { addressText, cidrText, contains, parseAddress, parseCidr } from './address.ts'
import { quote } from './go-text.ts'
import { quantityText, readQuantity } from './quantity.ts'
import { readTime, timeText } from './time.ts'

const SEEDED = { seed: 3, numRuns: 500 }

test('a quantity keeps its value through its canonical text', () => {
  const suffix = fc.constantFrom('', 'n', 'u', 'm', 'k', 'M', 'G', 'Ki', 'Mi', 'Gi', 'e3', 'E-2')
  fc.assert(
    fc.property(fc.stringMatching(/^[+-]?\d{1,6}(\.\d{0,5})?$/), suffix, (number, unit) => {
      const read = readQuantity(number + unit)
      expect(readQuantity(quantityText(read)).nanos).toBe(read.nanos)
      expect(readQuantity(read.text)).toMatchObject({ nanos: read.nanos })
    }),
    SEEDED,
  )
})

test('a vast exponent is read without working it out', () => {
  expect(readQuantity('1e999999999').nanos).toBeGreaterThan(10n ** 100n)
})

test('a time in any zone is the same moment in UTC', () => {
  const moment = fc.date({ min: new Date('1971-01-01'), max: new Date('9000-01-01'), noInvalidDate: true })
  fc.assert(
    fc.property(moment, fc.stringMatching(/^[+-]0\d:[03]0$/), (date, zone) => {
      const text = timeText(date.getTime()).replace('Z', zone)
      expect(readTime(text)).toEqual({ text: timeText(Date.parse(text)) })
    }),
    SEEDED,
  )
})

test('an address keeps its value through its canonical text, and lies in a range around it', () => {
  fc.assert(
    fc.property(fc.oneof(fc.ipV4(), fc.ipV6()), fc.nat(32), (text, prefix) => {
      const address = parseAddress(text)
      expect(parseAddress(addressText(address))).toMatchObject({ family: address.family, value: address.value })
      expect(contains(parseCidr(cidrText(parseCidr(`${addressText(address)}/${prefix}`))), address)).toBe(true)
    }),
    SEEDED,
  )
})

test('no text makes a parser throw', () => {
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit: 'binary' }), fc.stringMatching(/^[\d.:/eEfTZ+-]{0,25}$/)), (text) => {
      for (const parse of [readQuantity, readTime, parseAddress, parseCidr]) expect(() => parse(text)).not.toThrow()
      expect(quote(text)).not.toMatch(/\p{Cc}/u)
    }),
    SEEDED,
  )
})
