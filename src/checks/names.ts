// The formats of names. Each check returns its problems in the server's words, or none.
import type { Release } from '../releases/release.ts'
import { byteLength } from '../values/json.ts'

export type NameRule = (name: string, release: Release) => string[]

/** The server's way to explain a pattern. The real message has the double space after an example's comma too. */
export function patternProblem(rule: string, pattern: string, ...examples: string[]): string {
  if (examples.length === 0) return `${rule} (regex used for validation is '${pattern}')`
  return `${rule} (e.g. ${examples.map((example) => `'${example}', `).join(' or ')}regex used for validation is '${pattern}')`
}

const MOST_BYTES_PER_CHARACTER = 3

/** The server counts bytes, whichever `unit` its message names. */
export const lengthProblems = (text: string, limit: number, unit = 'characters'): string[] =>
  text.length * MOST_BYTES_PER_CHARACTER > limit && byteLength(text) > limit
    ? [`must be no more than ${limit} ${unit}`]
    : []

/** The checks that declarative validation shares say "bytes" from 1.35. */
const declaredUnit = (release: Release): string => (release.since(35) ? 'bytes' : 'characters')

const LABEL = '[a-z0-9]([-a-z0-9]*[a-z0-9])?'
const SUBDOMAIN = `${LABEL}(\\.${LABEL})*`
const LETTER_LABEL = '[a-z]([-a-z0-9]*[a-z0-9])?'
const QUALIFIED = '([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]'
const whole = (pattern: string): RegExp => new RegExp(`^(?:${pattern})$`)
const IS_LABEL = whole(LABEL)
const IS_SUBDOMAIN = whole(SUBDOMAIN)
const IS_LETTER_LABEL = whole(LETTER_LABEL)
const IS_QUALIFIED = whole(QUALIFIED)
const IS_LABEL_KEY = whole(`(?:${SUBDOMAIN}/)?${QUALIFIED}`)

const ALPHANUMERIC_ENDS = 'must start and end with an alphanumeric character'
const standard = (release: Release): string => (release.since(20) ? 'a lowercase RFC 1123' : 'a DNS-1123')

export const dnsLabel: NameRule = (name, release) => {
  const problems = lengthProblems(name, 63)
  if (IS_LABEL.test(name)) return problems
  if (release.since(27) && IS_SUBDOMAIN.test(name)) return [...problems, 'must not contain dots']
  const rule = `${standard(release)} label must consist of lower case alphanumeric characters or '-', and ${ALPHANUMERIC_ENDS}`
  return [...problems, patternProblem(rule, LABEL, 'my-name', '123-abc')]
}

function subdomainProblems(name: string, release: Release, unit?: string): string[] {
  const problems = lengthProblems(name, 253, unit)
  if (IS_SUBDOMAIN.test(name)) return problems
  const rule = `${standard(release)} subdomain must consist of lower case alphanumeric characters, '-' or '.', and ${ALPHANUMERIC_ENDS}`
  return [...problems, patternProblem(rule, SUBDOMAIN, 'example.com')]
}

export const dnsSubdomain: NameRule = (name, release) => subdomainProblems(name, release)

/** A DNS subdomain, in the words of declarative validation. */
export const longName: NameRule = (name, release) => subdomainProblems(name, release, declaredUnit(release))

/** A DNS label that starts with a letter. */
export const dns1035Label: NameRule = (name) => {
  const problems = lengthProblems(name, 63)
  if (IS_LETTER_LABEL.test(name)) return problems
  const rule = `a DNS-1035 label must consist of lower case alphanumeric characters or '-', start with an alphabetic character, and end with an alphanumeric character`
  return [...problems, patternProblem(rule, LETTER_LABEL, 'my-name', 'abc-123')]
}

/** Anything that can stand between two slashes of a URL. */
export function pathSegment(name: string): string[] {
  if (name === '.' || name === '..') return [`may not be '${name}'`]
  if (!/[/%]/.test(name)) return []
  return ['/', '%'].filter((character) => name.includes(character)).map((character) => `may not contain '${character}'`)
}

const QUALIFIED_PROBLEM = patternProblem(
  `must consist of alphanumeric characters, '-', '_' or '.', and ${ALPHANUMERIC_ENDS}`,
  QUALIFIED,
  'MyName',
  'my.name',
  '123-abc',
)

/** A label's key: `name` or `example.com/name`. */
export const qualifiedName: NameRule = (text, release) => {
  if (text.length <= 63 && IS_LABEL_KEY.test(text)) return []
  const parts = text.split('/')
  if (parts.length > 2)
    return [
      `${release.since(35) ? 'a valid label key' : 'a qualified name'} ${QUALIFIED_PROBLEM} with an optional DNS subdomain prefix and '/' (e.g. 'example.com/MyName')`,
    ]
  const name = parts.pop() ?? ''
  const ofPrefix = parts.flatMap((prefix) => (prefix === '' ? ['must be non-empty'] : longName(prefix, release)))
  const ofName = name === '' ? ['must be non-empty'] : lengthProblems(name, 63, declaredUnit(release))
  if (!IS_QUALIFIED.test(name)) ofName.push(QUALIFIED_PROBLEM)
  return [...ofPrefix.map((problem) => `prefix part ${problem}`), ...ofName.map((problem) => `name part ${problem}`)]
}

export const isLabelValue = (value: string): boolean => value === '' || (value.length <= 63 && IS_QUALIFIED.test(value))

export const labelValue: NameRule = (value, release) => {
  const problems = lengthProblems(value, 63, declaredUnit(release))
  if (value === '' || IS_QUALIFIED.test(value)) return problems
  const rule = `a valid label must be an empty string or consist of alphanumeric characters, '-', '_' or '.', and ${ALPHANUMERIC_ENDS}`
  return [...problems, patternProblem(rule, `(${QUALIFIED})?`, 'MyValue', 'my_value', '12345')]
}

/** A key of a ConfigMap or a Secret, which may become a file's name. */
export function configKey(key: string): string[] {
  const problems = lengthProblems(key, 253)
  const rule = `a valid config key must consist of alphanumeric characters, '-', '_' or '.'`
  if (!/^[-._a-zA-Z0-9]+$/.test(key))
    problems.push(patternProblem(rule, '[-._a-zA-Z0-9]+', 'key.name', 'KEY_NAME', 'key-name'))
  if (key === '.' || key === '..') problems.push(`must not be '${key}'`)
  else if (key.startsWith('..')) problems.push(`must not start with '..'`)
  return problems
}

/** Adapts a rule to a `generateName`, which may end in a dash. The server skips that dash and the character before it. */
export const asPrefix =
  (rule: NameRule): NameRule =>
  (name, release) =>
    rule(name.length > 1 && name.endsWith('-') ? `${name.slice(0, -2)}a` : name, release)
