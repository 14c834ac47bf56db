// What Go's strict parser says of an address that the lenient one may take.
import { quote } from './go-text.ts'

export const withPlace = (problem: string, rest: string): string =>
  rest === '' ? problem : `${problem} (at ${quote(rest)})`

export function ipv4Problem(text: string): string | undefined {
  let at = 0
  const fields = text.split('.')
  for (const [index, field] of fields.entries()) {
    const digits = field.replace(/\D.*/s, '')
    if (/^0./.test(digits)) return 'IPv4 field has octet with leading zero'
    if (Number(digits) > 255) return 'IPv4 field has value >255'
    if (digits !== field) return withPlace('unexpected character', text.slice(at + digits.length))
    at += field.length + 1
    if (field === '' || at === text.length)
      return withPlace('IPv4 field must have at least one digit', text.slice(at - 1))
    if (index === 3 && fields.length > 4) return 'IPv4 address too long'
  }
  return fields.length < 4 ? 'IPv4 address too short' : undefined
}
