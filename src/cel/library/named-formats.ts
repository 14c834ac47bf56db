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
import { requestUriProblem } from '../../checks/formats/url.ts'
import { Opaque, Optional, sizeOf } from '../language/values.ts'
import { define, traversal, type Overload } from './overload.ts'
import { searchCost } from './regex.ts'

interface NamedFormat {
  rule: NameRule
  /** The server prices a check as a match against a pattern of this length. */
  patternLength: number
}

const ofFormat =
  (format: string, problem: string): NameRule =>
  (text, release) =>
    formatCheck(format)?.(text, release) ? [] : [problem]

const FORMATS: Record<string, NamedFormat> = {
  dns1123Label: { rule: dnsLabel, patternLength: 30 },
  dns1123Subdomain: { rule: dnsSubdomain, patternLength: 60 },
  dns1035Label: { rule: dns1035Label, patternLength: 30 },
  qualifiedName: { rule: qualifiedName, patternLength: 60 },
  dns1123LabelPrefix: { rule: asPrefix(dnsLabel), patternLength: 30 },
  dns1123SubdomainPrefix: { rule: asPrefix(dnsSubdomain), patternLength: 60 },
  dns1035LabelPrefix: { rule: asPrefix(dns1035Label), patternLength: 30 },
  labelValue: { rule: labelValue, patternLength: 40 },
  uri: { rule: (text, release) => [requestUriProblem(text, release) ?? []].flat(), patternLength: 1103 },
  uuid: { rule: ofFormat('uuid', 'does not match the UUID format'), patternLength: 70 },
  byte: { rule: ofFormat('byte', 'invalid base64'), patternLength: 84 },
  date: { rule: ofFormat('date', 'invalid date'), patternLength: 71 },
  datetime: { rule: ofFormat('datetime', 'invalid datetime'), patternLength: 71 },
}

const VALUES = new Map(
  Object.entries(FORMATS).map(([name, format]) => [name, new Opaque('kubernetes.NamedFormat', name, format)]),
)

function validate({ content }: Opaque<NamedFormat>, text: string, release: Release): Optional {
  const problems = content.rule(text, release)
  return new Optional(problems.length > 0 ? problems : undefined)
}

export const NAMED_FORMATS: Overload[] = [
  ...Array.from(VALUES, ([name, format]) => define(`format.${name}(): format`, () => format)),
  define('format.named(string): optional(format)', (name: string) => new Optional(VALUES.get(name))),
  define('.validate(format, string): optional(list(string))', validate, {
    actual([format, text = null]) {
      const known = format instanceof Opaque ? FORMATS[format.identity] : undefined
      return known ? searchCost(sizeOf(text), known.patternLength) : 1
    },
    estimate: (_, _format, text) => ({ cost: traversal(text.size) * 32 }),
  }),
]
