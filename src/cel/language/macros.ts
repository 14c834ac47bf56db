// `has`, `all`, `map` and the other macros, as folds. Type errors and costs are those of the expansion.
import type { Release } from '../../releases/release.ts'
import { librariesOf, type Environment } from './environment.ts'
import { ACCUMULATOR, argumentAt, type Call, type Expr, type Node } from './expr.ts'
import type { Issue } from './issues.ts'
import { DYN } from './types.ts'
import type { Value } from './values.ts'

type Shape = 'all' | 'exists' | 'one' | 'list' | 'filter' | 'map' | 'entries' | 'optMap' | 'optFlatMap' | 'sortBy'

interface Macro {
  shape: Shape
  variableCount: number
  /** The release whose libraries bring it. */
  since: number
}

const ofOne = (shape: Shape, since = 0): Macro => ({ shape, variableCount: 1, since })
const ofTwo = (shape: Shape): Macro => ({ shape, variableCount: 2, since: 32 })

/** By name and count of arguments. */
const MACROS = new Map<string, Macro>([
  ['all/2', ofOne('all')],
  ['exists/2', ofOne('exists')],
  ['exists_one/2', ofOne('one')],
  ['map/2', ofOne('list')],
  ['map/3', ofOne('list')],
  ['filter/2', ofOne('filter')],
  ['optMap/2', ofOne('optMap', 28)],
  ['optFlatMap/2', ofOne('optFlatMap', 28)],
  ['sortBy/2', ofOne('sortBy', 34)],
  ['all/3', ofTwo('all')],
  ['exists/3', ofTwo('exists')],
  ['exists_one/3', ofTwo('one')],
  ['existsOne/3', ofTwo('one')],
  ['transformList/3', ofTwo('list')],
  ['transformList/4', ofTwo('list')],
  ['transformMap/3', ofTwo('map')],
  ['transformMap/4', ofTwo('map')],
  ['transformMapEntry/3', ofTwo('entries')],
  ['transformMapEntry/4', ofTwo('entries')],
])

/** What was written: `range.macro(variables…, filter, body)`. */
interface Parts {
  range: Expr
  variables: string[]
  filter?: Expr
  body: Expr
}

function expand(shape: Shape, node: Node, { range, variables, filter, body }: Parts): Expr {
  const literal = (value: Value): Expr => ({ ...node, kind: 'literal', value })
  const named = (name: string): Expr => ({ ...node, kind: 'name', name })
  const call = (name: string, ...args: Expr[]): Call => ({
    ...node,
    kind: 'call',
    name,
    args,
    isMethod: false,
    overloads: [],
  })
  const method = (name: string, ...args: Expr[]): Expr => ({ ...call(name, ...args), isMethod: true })
  const list = (...items: Expr[]): Expr => ({
    ...node,
    kind: 'list',
    entries: items.map((value) => ({ value, isOptional: false })),
  })
  const soFar = named(ACCUMULATOR)
  const fold = (initial: Expr, step: Expr, condition = literal(true), result = soFar): Expr => ({
    ...node,
    kind: 'fold',
    range,
    variables,
    accumulator: ACCUMULATOR,
    initial,
    condition,
    step,
    result,
  })
  /** A fold over nothing, which only gives a value a name. */
  const bind = (name: string, value: Expr, result: Expr): Expr => ({
    ...node,
    kind: 'fold',
    range: list(),
    variables: ['#unused'],
    accumulator: name,
    initial: value,
    condition: literal(false),
    step: named(name),
    result,
  })
  const when = (test: Expr | undefined, step: Expr): Expr => (test ? call('_?_:_', test, step, soFar) : step)
  const variable = argumentAt(variables, 0)

  switch (shape) {
    case 'all':
      return fold(literal(true), call('_&&_', soFar, body), call('@not_strictly_false', soFar))
    case 'exists':
      return fold(literal(false), call('_||_', soFar, body), call('@not_strictly_false', call('!_', soFar)))
    case 'one': {
      const step = when(body, call('_+_', soFar, literal(1n)))
      return fold(literal(0n), step, literal(true), call('_==_', soFar, literal(1n)))
    }
    case 'list':
      return fold(list(), when(filter, call('_+_', soFar, list(body))))
    case 'filter':
      return fold(list(), when(body, call('_+_', soFar, list(named(variable)))))
    case 'map':
    case 'entries': {
      const added = shape === 'map' ? [named(variable), body] : [body]
      return fold({ ...node, kind: 'map', entries: [] }, when(filter, call('cel.@mapInsert', soFar, ...added)))
    }
    case 'sortBy': {
      const keys = expand('list', node, { range: named('@input'), variables, body })
      return bind('@input', range, method('@sortByAssociatedKeys', named('@input'), keys))
    }
    default: {
      const mapped = bind(variable, method('value', range), body)
      const present = shape === 'optMap' ? call('optional.of', mapped) : mapped
      return call('_?_:_', method('hasValue', range), present, call('optional.none'))
    }
  }
}

function notAName({ name, at }: Call, variable: Expr, release: Release): Issue {
  if (name === 'map' || name === 'filter')
    return { at: release.since(29) ? variable.at : at, message: 'argument is not an identifier' }
  const message = name.startsWith('opt')
    ? `${name}() variable name must be a simple identifier`
    : 'argument must be a simple name'
  return { at: variable.at, message }
}

function expandHas({ at, start, end }: Call, argument: Expr, release: Release): Expr | Issue {
  if (argument.kind === 'select' && argument.mode !== 'optional')
    return { ...argument, at, start, end, mode: 'presence' }
  return { at: release.since(29) ? argument.at : at, message: 'invalid argument to has() macro' }
}

/** Any other call comes back as it is. */
export function expandMacro(call: Call, environment: Environment): Expr | Issue {
  const { release } = environment
  const [first, ...rest] = call.args
  if (!first) return call
  if (!call.isMethod) return call.name === 'has' && rest.length === 0 ? expandHas(call, first, release) : call
  const macro = MACROS.get(`${call.name}/${rest.length}`)
  if (!macro || librariesOf(environment) < macro.since) return call
  const variables: string[] = []
  for (const variable of rest.slice(0, macro.variableCount)) {
    if (variable.kind !== 'name') return notAName(call, variable, release)
    if (variable.name === ACCUMULATOR && release.since(33))
      return { at: variable.at, message: 'iteration variable overwrites accumulator variable' }
    if (variables.includes(variable.name))
      return { at: variable.at, message: `duplicate variable name: ${variable.name}` }
    variables.push(variable.name)
  }
  const filter = rest.slice(macro.variableCount).at(-2)
  const node = { at: call.at, start: call.start, end: call.end, type: DYN, isSynthetic: true }
  const expanded = expand(macro.shape, node, {
    range: first,
    variables,
    filter,
    body: argumentAt(rest, rest.length - 1),
  })
  return { ...expanded, isSynthetic: false }
}
