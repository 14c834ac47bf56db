// The values of a custom resource, as messages show them.
import { Printed } from '../../errors/field-error.ts'
import { jsonText, syntaxText } from '../../values/go-text.ts'
import type { Json } from '../../values/json.ts'
import { realText } from '../../values/real-text.ts'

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
