// `format.dns1123Label().validate(self.name)`
import { dns1035Label, dnsLabel, dnsSubdomain, labelValue, qualifiedName, type NameRule } from '../../../field/names.ts'
import type { Release } from '../../../releases/release.ts'
import { Opaque, Optional } from '../language/values.ts'
import { define, traversal, type Overload } from './overload.ts'
import { parseTimestamp } from './time-text.ts'
import { requestUriProblem } from './url.ts'

/** A final dash is fine where a suffix will follow. */
const asPrefix =
  (rule: NameRule): NameRule =>
  (name, release) =>
    rule(name.replace(/.-$/, 'a'), release)
const unless =
  (isValid: (text: string) => unknown, problem: string): NameRule =>
  (text) =>
    isValid(text) ? [] : [problem]

export const isBase64 = (text: string): boolean => text.length % 4 === 0 && /^[A-Za-z\d+/]+={0,2}$/.test(text)

const RULES = new Map<string, NameRule>(
  Object.entries({
    dns1123Label: dnsLabel,
    dns1123Subdomain: dnsSubdomain,
    dns1035Label,
    qualifiedName,
    dns1123LabelPrefix: asPrefix(dnsLabel),
    dns1123SubdomainPrefix: asPrefix(dnsSubdomain),
    dns1035LabelPrefix: asPrefix(dns1035Label),
    labelValue,
    uri: (text: string) => [requestUriProblem(text) ?? []].flat(),
    uuid: unless((text) => /^[\da-f]{8}(-?[\da-f]{4}){3}-?[\da-f]{12}$/i.test(text), 'does not match the UUID format'),
    byte: unless(isBase64, 'invalid base64'),
    date: unless((text) => parseTimestamp(`${text}T00:00:00Z`), 'invalid date'),
    datetime: unless((text) => /T\d\d:/i.test(text) && parseTimestamp(text.toUpperCase()), 'invalid datetime'),
  }),
)

function formatNamed(name: string): Opaque<NameRule> | undefined {
  const rule = RULES.get(name)
  return rule && new Opaque('kubernetes.NamedFormat', name, rule)
}

function validate({ content }: Opaque<NameRule>, text: string, release: Release): Optional {
  const problems = content(text, release)
  return new Optional(problems.length > 0 ? problems : undefined)
}

export const NAMED_FORMATS: Overload[] = [
  ...Array.from(RULES.keys(), (name) => define(`format.${name}(): format`, () => formatNamed(name)!)),
  define('format.named(string): optional(format)', (name: string) => new Optional(formatNamed(name))),
  define('.validate(format, string): optional(list(string))', validate, {
    cost: (_, text) => traversal(text + 1) * 8,
    estimate: ([, text]) => ({ cost: traversal(text!.size) * 32 }),
  }),
]
