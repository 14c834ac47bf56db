import { quote } from './go-text.ts'

/** A 64-bit integer in decimal, or the server's complaint about it, which names the Go function that read it. */
export function readInteger(text: string, reader: 'Atoi' | 'ParseInt' = 'Atoi'): bigint | { problem: string } {
  if (/^\d{1,18}$/.test(text)) return BigInt(text)
  const failure = (why: string): { problem: string } => ({
    problem: `strconv.${reader}: parsing ${quote(text)}: ${why}`,
  })
  const digits = text.replace(/^[+-]/, '').replace(/\D.*/s, '')
  // An overflow is noticed before a bad character further on.
  if (BigInt(digits) >= 2n ** 64n) return failure('value out of range')
  if (!/^[+-]?\d+$/.test(text)) return failure('invalid syntax')
  const value = BigInt(text)
  return BigInt.asIntN(64, value) === value ? value : failure('value out of range')
}
