import { isNumber, toInt64, type Json } from '../values/json.ts'
import { isUsualQuantity, readQuantity } from '../values/quantity.ts'
import { jsonText } from '../values/go-text.ts'
import { readTime } from '../values/time.ts'
import type { ScalarType } from './shape.ts'

/**
 * `mismatch` names the Go type that a value of another JSON type didn't fit, and `problem` is a parser's message.
 * `stops` marks an error inside a type's own parser, which ends decoding where others are only noted.
 */
export type ScalarResult = { value: Json | undefined } | { mismatch?: string; problem?: string; stops: boolean }

function readInteger(value: Json, bits: number, wraps: boolean): Json | undefined {
  if (!isNumber(value) || (typeof value === 'number' && !Number.isInteger(value))) return undefined
  if (typeof value === 'number' && Math.abs(value) < 2 ** 31) return value + 0
  if (wraps && Math.abs(Number(value)) > 2 ** 63) return bits === 32 ? -(2 ** 31) : -(2n ** 63n)
  const fitted = BigInt.asIntN(bits, BigInt(value))
  return wraps || fitted === BigInt(value) ? toInt64(fitted) : undefined
}

function afterLineBreaks(text: string, from: number): number {
  let at = from
  while (text[at] === '\n' || text[at] === '\r') at++
  return at
}

/** Where Go's strict decoder stops, or nothing if the text is good. It skips line breaks. */
function base64FaultAt(text: string): number | undefined {
  let count = 0
  for (let at = 0; at < text.length; at++) {
    const character = text.charAt(at)
    if (character === '\n' || character === '\r') continue
    if (/[A-Za-z0-9+/]/.test(character)) count++
    else if (character !== '=' || count % 4 < 2) return at
    else {
      const needsSecondPad = count % 4 === 2
      let end = afterLineBreaks(text, at + 1)
      if (needsSecondPad) {
        if (text[end] !== '=') return end === text.length ? end : end - 1
        end = afterLineBreaks(text, end + 1)
      }
      return end === text.length ? undefined : end
    }
  }
  return count % 4 === 0 ? undefined : text.length - (count % 4)
}

function readBytes(value: Json): ScalarResult {
  const isByte = (item: Json): boolean => Number.isInteger(item) && Number(item) >= 0 && Number(item) < 256
  if (Array.isArray(value) && value.every(isByte))
    return { value: btoa(value.map((byte) => String.fromCharCode(Number(byte))).join('')) }
  if (typeof value !== 'string') return { stops: false }
  const fault = /^[A-Za-z0-9+/]*$/.test(value) && value.length % 4 === 0 ? undefined : base64FaultAt(value)
  return fault === undefined
    ? { value: btoa(atob(value)) }
    : { problem: `illegal base64 data at input byte ${fault}`, stops: false }
}

/** `wraps`: the converter behind strategic merge and server-side apply cuts a large integer down to size. */
export function decodeScalar(value: Json, type: ScalarType, wraps: boolean): ScalarResult {
  switch (type) {
    case 'string':
      return typeof value === 'string' ? { value } : { stops: false }
    case 'bool':
      return typeof value === 'boolean' ? { value } : { stops: false }
    case 'float64':
      return isNumber(value) ? { value: Number(value) } : { stops: false }
    case 'int32':
    case 'int64': {
      const integer = readInteger(value, type === 'int32' ? 32 : 64, wraps)
      return integer === undefined ? { stops: false } : { value: integer }
    }
    case 'int-or-string': {
      const read = typeof value === 'string' ? value : readInteger(value, 32, false)
      return read === undefined ? { mismatch: 'int32', stops: true } : { value: read }
    }
    case 'bytes':
      return readBytes(value)
    case 'quantity': {
      if (typeof value === 'string' && isUsualQuantity(value)) return { value }
      const read = readQuantity(
        jsonText(value)
          .replace(/^"(.*)"$/, '$1')
          .trim(),
      )
      return 'problem' in read ? { problem: read.problem, stops: true } : { value: read.text }
    }
    case 'time':
    case 'micro-time': {
      if (typeof value !== 'string') return { mismatch: 'string', stops: true }
      const read = readTime(value, type === 'micro-time')
      return 'problem' in read ? { problem: read.problem, stops: true } : { value: read.text }
    }
  }
}
