// The values of a custom resource, as messages show them.
import { Printed } from '../../errors/field-error.ts'
import { jsonText, syntaxText } from '../../values/go-text.ts'
import type { Json } from '../../values/json.ts'

/** `%v` of a float64, even a whole one. */
export function realText(value: number): string {
  if (!Number.isFinite(value)) return Number.isNaN(value) ? 'NaN' : value > 0 ? '+Inf' : '-Inf'
  if (Object.is(value, -0)) return '-0'
  const size = Math.abs(value)
  if (size === 0 || (size >= 1e-4 && size < 1e6)) return String(value)
  return value.toExponential().replace(/e([+-])(\d)$/, 'e$10$2')
}

export const printedReal = (value: number): Printed => new Printed(realText(value))

/** Its maps and lists are untyped whatever they hold. */
export function untyped(value: Json): Json | Printed {
  if (typeof value === 'number' && !Number.isSafeInteger(value)) return printedReal(value)
  if (typeof value !== 'object' || value === null) return value
  const text = (part: Json): string => {
    if (typeof part !== 'object' || part === null) return syntaxText(part)
    if (Array.isArray(part)) return `[]interface {}{${part.map(text).join(', ')}}`
    const entries = Object.keys(part)
      .sort()
      .map((key) => `${syntaxText(key)}:${text(part[key] ?? null)}`)
    return `map[string]interface {}{${entries.join(', ')}}`
  }
  return new Printed(jsonText(value), text(value))
}
