// `format.dns1123Label().validate(self.name)`
import {
  asPrefix,
  dns1035Label,
  dnsLabel,
  dnsSubdomain,
  labelValue,
  qualifiedName,
  type NameRule,
} from '../../checks/names.ts'
import type { Release } from '../../releases/release.ts'
import { formatCheck } from '../../checks/formats/index.ts'
import { Opaque, Optional } from '../language/values.ts'
import { define, traversal, type Overload } from './overload.ts'

import { requestUriProblem } from './url.ts'

const ofFormat =
  (format: string, problem: string): NameRule =>
  (text, release) =>
    formatCheck(format)!(text, release) ? [] : [problem]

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
    uuid: ofFormat('uuid', 'does not match the UUID format'),
    byte: ofFormat('byte', 'invalid base64'),
    date: ofFormat('date', 'invalid date'),
    datetime: ofFormat('datetime', 'invalid datetime'),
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
