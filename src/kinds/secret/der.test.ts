import fc from 'fast-check'
import { expect, it } from 'vitest'
import { elementsOf, pemBlocks } from './der.ts'

const options = { seed: 1, numRuns: 200 }
const bytes = fc.uint8Array({ maxLength: 300, size: 'max' }).map((array) => String.fromCharCode(...array))
const element = fc.record({ tag: fc.nat(255), bytes })

const encode = ({ tag, bytes: { length }, bytes: content }: { tag: number; bytes: string }) =>
  String.fromCharCode(tag, ...(length < 128 ? [length] : [0x82, length >> 8, length & 255])) + content

it('reads back a run of elements, less one that is cut short', () => {
  fc.assert(
    fc.property(fc.array(element, { minLength: 1 }), (elements) => {
      const encoded = elements.map(encode).join('')
      expect(elementsOf(encoded)).toEqual(elements)
      expect(elementsOf(encoded.slice(0, -1))).toEqual(elements.slice(0, -1))
    }),
    options,
  )
})

it('finds a PEM block after any text, with either line ending', () => {
  fc.assert(
    fc.property(fc.string(), bytes, fc.constantFrom('\n', '\r\n'), (before, content, ending) => {
      const lines = [before, '-----BEGIN KEY-----', ...(btoa(content).match(/.{1,64}/g) ?? []), '-----END KEY-----']
      expect(pemBlocks(lines.join(ending))).toEqual([{ type: 'KEY', bytes: content }])
    }),
    options,
  )
})
