// How a property's name is spelt in a rule: `x-y` is `x__dash__y`, and `namespace` is `__namespace__`.

const KEYWORDS = new Set(
  'true false null in as break const continue else for function if import let loop package namespace return var void while'.split(
    ' ',
  ),
)
const ESCAPES = new Map([
  ['__', '__underscores__'],
  ['.', '__dot__'],
  ['-', '__dash__'],
  ['/', '__slash__'],
])
const UNESCAPES = new Map(Array.from(ESCAPES, ([plain, escaped]) => [escaped, plain]))

export const isKeyword = (name: string): boolean => KEYWORDS.has(name)

/** Nothing for a name that a rule can't reach. */
export function escapeName(name: string): string | undefined {
  if (isKeyword(name)) return `__${name}__`
  return /^[A-Za-z_./-][\w./-]*$/.test(name) ? name.replace(/__|[./-]/g, (part) => ESCAPES.get(part)!) : undefined
}

export function unescapeName(name: string): string {
  if (!name.includes('__')) return name
  const inner = name.slice(2, -2)
  return isKeyword(inner) && name === `__${inner}__`
    ? inner
    : name.replace(/__[^_]+__/g, (part) => UNESCAPES.get(part) ?? part)
}
