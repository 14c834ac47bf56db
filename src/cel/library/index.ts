// Which functions a rule may call.
import { addToGroup } from '../../values/lists.ts'
import { librariesOf, type Environment } from '../language/environment.ts'
import { noOverload } from '../language/values.ts'
import { CONVERSIONS } from './conversions.ts'
import { FORMAT_STRING } from './format.ts'
import { LIST_EXTENSIONS } from './list-extensions.ts'
import { LISTS, MAP_BUILDERS, SETS } from './lists.ts'
import { NAMED_FORMATS } from './named-formats.ts'
import { NETWORK } from './network.ts'
import { MIXED_COMPARISONS, OPERATORS } from './operators.ts'
import { OPTIONALS, OPTIONAL_LISTS } from './optionals.ts'
import { define, type Overload } from './overload.ts'
import { QUANTITIES } from './quantity.ts'
import { FINDING, MATCHING, MATCHING_FUNCTION } from './regex.ts'
import { SEMVER } from './semver.ts'
import { JOIN, QUOTE, STRING_EXTENSIONS, STRINGS } from './strings.ts'
import { TIME } from './time.ts'
import { URLS } from './url.ts'

/** Declared for admission policies. A CRD's rule has nothing to call them on, but their names aren't unknown. */
const authorizer = (names: string, params = ', string', result = 'authorizer'): Overload[] =>
  names.split(' ').map((name) => define(`.${name}(authorizer${params}): ${result}`, noOverload))

/** Kubernetes prices these itself. */
const strict = (overloads: Overload[]): Overload[] => overloads.map((overload) => ({ ...overload, isStrictCost: true }))

function overloadsOf(environment: Environment): Overload[][] {
  const libraries = librariesOf(environment)
  const since = (minor: number, ...added: Overload[][]): Overload[][] => (libraries >= minor ? added : [])
  return [
    ...since(0, OPERATORS, CONVERSIONS, TIME, STRINGS, strict(STRING_EXTENSIONS), MATCHING),
    ...since(24, strict([...LISTS, ...FINDING, ...URLS, ...JOIN])),
    ...since(
      27,
      authorizer('path group resource subresource namespace name check'),
      authorizer('serviceAccount', ', string, string'),
      authorizer('allowed errored', '', 'bool'),
      authorizer('reason error', '', 'string'),
    ),
    ...since(28, MIXED_COMPARISONS, OPTIONALS, strict(QUANTITIES), MATCHING_FUNCTION),
    ...since(29, FORMAT_STRING, QUOTE, SETS),
    ...since(30, strict(NETWORK)),
    ...since(31, strict(NAMED_FORMATS), authorizer('fieldSelector labelSelector')),
    ...since(32, MAP_BUILDERS),
    ...since(33, strict(SEMVER)),
    ...since(34, LIST_EXTENSIONS),
    environment.release.since(33) ? OPTIONAL_LISTS : [],
  ]
}

export interface Functions {
  get(name: string): Overload[] | undefined
}

function byName(overloads: readonly Overload[]): Map<string, Overload[]> {
  const table = new Map<string, Overload[]>()
  for (const overload of overloads) addToGroup(table, overload.name, overload)
  return table
}

const tables = new Map<string, Functions>()

export function functionsOf(environment: Environment): Functions {
  const key = `${environment.release.minor}/${librariesOf(environment)}`
  const library = tables.get(key) ?? byName(overloadsOf(environment).flat())
  tables.set(key, library)
  const added = byName(environment.functions ?? [])
  return { get: (name) => added.get(name) ?? library.get(name) }
}
