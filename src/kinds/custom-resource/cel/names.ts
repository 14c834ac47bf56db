// How a property's name is spelt in a rule: `x-y` is `x__dash__y`, and `namespace` is `__namespace__`.
import { isReserved } from '../../../cel/index.ts'

const ESCAPES = new Map([
  ['__', '__underscores__'],
  ['.', '__dot__'],
  ['-', '__dash__'],
  ['/', '__slash__'],
])
const UNESCAPES = new Map(Array.from(ESCAPES, ([plain, escaped]) => [escaped, plain]))

/** Nothing for a name that a rule can't reach. */
export function escapeName(name: string): string | undefined {
  if (isReserved(name)) return `__${name}__`
  return /^[A-Za-z_./-][\w./-]*$/.test(name)
    ? name.replace(/__|[./-]/g, (part) => ESCAPES.get(part) ?? part)
    : undefined
}

export function unescapeName(name: string): string {
  if (!name.includes('__')) return name
  const inner = name.slice(2, -2)
  return isReserved(inner) && name === `__${inner}__`
    ? inner
    : name.replace(/__[^_]+__/g, (part) => UNESCAPES.get(part) ?? part)
}
