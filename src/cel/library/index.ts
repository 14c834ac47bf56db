// Which functions a rule may call.
import type { Dialect } from '../language/expr.ts'
import { noOverload } from '../language/values.ts'
import { CONVERSIONS } from './conversions.ts'
import { FORMAT_STRING } from './format.ts'
import { LISTS, LIST_EXTENSIONS, MAP_BUILDERS, SETS } from './lists.ts'
import { NAMED_FORMATS } from './named-formats.ts'
import { NETWORK } from './network.ts'
import { MIXED_COMPARISONS, OPERATORS } from './operators.ts'
import { OPTIONALS, OPTIONAL_LISTS } from './optionals.ts'
import { define, type Overload } from './overload.ts'
import { QUANTITIES } from './quantity.ts'
import { FINDING, MATCHING, MATCHING_FUNCTION } from './regex.ts'
import { SEMVER } from './semver.ts'
import { JOIN, QUOTE, STRINGS } from './strings.ts'
import { TIME } from './time.ts'
import { URLS } from './url.ts'

/** Declared for admission policies. A CRD's rule has nothing to call them on, but their names aren't unknown. */
const authorizer = (names: string, params = ', string'): Overload[] =>
  names.split(' ').map((name) => define(`.${name}(authorizer${params}): authorizer`, noOverload))

function librariesOf({ libraries, release }: Dialect): Overload[][] {
  const since = (minor: number, ...added: Overload[][]): Overload[][] => (libraries >= minor ? added : [])
  return [
    ...since(0, OPERATORS, CONVERSIONS, TIME, STRINGS, MATCHING),
    ...since(24, LISTS, FINDING, URLS, JOIN),
    ...since(
      27,
      authorizer('path group resource subresource namespace name check'),
      authorizer('serviceAccount', ', string, string'),
      authorizer('allowed reason errored error', ''),
    ),
    ...since(28, MIXED_COMPARISONS, OPTIONALS, QUANTITIES, MATCHING_FUNCTION),
    ...since(29, FORMAT_STRING, QUOTE, SETS),
    ...since(30, NETWORK),
    ...since(31, NAMED_FORMATS, authorizer('fieldSelector labelSelector')),
    ...since(32, MAP_BUILDERS),
    ...since(33, SEMVER),
    ...since(34, LIST_EXTENSIONS),
    release.since(33) ? OPTIONAL_LISTS : [],
  ]
}

const tables = new Map<string, Map<string, Overload[]>>()

export function functionsOf(dialect: Dialect): Map<string, Overload[]> {
  const key = `${dialect.release.minor}/${dialect.libraries}`
  let table = tables.get(key)
  if (!table) {
    tables.set(key, (table = new Map()))
    for (const overload of librariesOf(dialect).flat())
      table.set(overload.name, [...(table.get(overload.name) ?? []), overload])
  }
  return table
}
