// `has`, `all`, `map` and the other macros, as folds. Type errors and costs are those of the expansion.
import type { Release } from '../../releases/release.ts'
import { ACCUMULATOR, type Call, type Dialect, type Expr, type Issue } from './expr.ts'
import type { Value } from './values.ts'

type Shape = 'all' | 'exists' | 'one' | 'list' | 'filter' | 'map' | 'entries' | 'optMap' | 'optFlatMap' | 'sortBy'

/** By name and count of arguments: what it builds, how many variables it binds, and the libraries that bring it. */
const MACROS = new Map<string, [Shape, number, number]>([
  ['all/2', ['all', 1, 0]],
  ['exists/2', ['exists', 1, 0]],
  ['exists_one/2', ['one', 1, 0]],
  ['map/2', ['list', 1, 0]],
  ['map/3', ['list', 1, 0]],
  ['filter/2', ['filter', 1, 0]],
  ['optMap/2', ['optMap', 1, 28]],
  ['optFlatMap/2', ['optFlatMap', 1, 28]],
  ['all/3', ['all', 2, 32]],
  ['exists/3', ['exists', 2, 32]],
  ['exists_one/3', ['one', 2, 32]],
  ['existsOne/3', ['one', 2, 32]],
  ['transformList/3', ['list', 2, 32]],
  ['transformList/4', ['list', 2, 32]],
  ['transformMap/3', ['map', 2, 32]],
  ['transformMap/4', ['map', 2, 32]],
  ['transformMapEntry/3', ['entries', 2, 32]],
  ['transformMapEntry/4', ['entries', 2, 32]],
  ['sortBy/2', ['sortBy', 1, 34]],
])

function expand(shape: Shape, at: number, range: Expr, variables: string[], bodies: Expr[]): Expr {
  const literal = (value: Value): Expr => ({ kind: 'literal', at, value })
  const named = (name: string): Expr => ({ kind: 'name', at, name })
  const call = (name: string, ...args: Expr[]): Expr => ({ kind: 'call', at, name, args, isMethod: false })
  const method = (name: string, ...args: Expr[]): Expr => ({ kind: 'call', at, name, args, isMethod: true })
  const list = (...items: Expr[]): Expr => ({
    kind: 'list',
    at,
    entries: items.map((value) => ({ value, isOptional: false })),
  })
  const sofar = (): Expr => named(ACCUMULATOR)
  const fold = (initial: Expr, step: Expr, condition = literal(true), result = sofar()): Expr => ({
    kind: 'fold',
    at,
    range,
    variables,
    accumulator: ACCUMULATOR,
    initial,
    condition,
    step,
    result,
  })
  const bind = (accumulator: string, initial: Expr, result: Expr): Expr => ({
    kind: 'fold',
    at,
    range: list(),
    variables: ['#unused'],
    accumulator,
    initial,
    result,
    condition: literal(false),
    step: named(accumulator),
  })
  const when = (filter: Expr | undefined, step: Expr): Expr => (filter ? call('_?_:_', filter, step, sofar()) : step)
  const [body, filter, variable] = [bodies.at(-1)!, bodies.at(-2), variables[0]!]

  switch (shape) {
    case 'all':
      return fold(literal(true), call('_&&_', sofar(), body), call('@not_strictly_false', sofar()))
    case 'exists':
      return fold(literal(false), call('_||_', sofar(), body), call('@not_strictly_false', call('!_', sofar())))
    case 'one': {
      const step = when(body, call('_+_', sofar(), literal(1n)))
      return fold(literal(0n), step, literal(true), call('_==_', sofar(), literal(1n)))
    }
    case 'list':
      return fold(list(), when(filter, call('_+_', sofar(), list(body))))
    case 'filter':
      return fold(list(), when(body, call('_+_', sofar(), list(named(variable)))))
    case 'map':
    case 'entries': {
      const added = shape === 'map' ? [named(variable), body] : [body]
      return fold({ kind: 'map', at, entries: [] }, when(filter, call('cel.@mapInsert', sofar(), ...added)))
    }
    case 'sortBy': {
      const keys = expand('list', at, named('@input'), variables, bodies)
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

/** Any other call comes back as it is. */
export function expandMacro(call: Call, { libraries, release }: Dialect): Expr | Issue {
  const [first, ...rest] = call.args
  if (!call.isMethod) {
    if (call.name !== 'has' || !first || rest.length > 0) return call
    if (first.kind === 'select' && first.mode !== 'optional') return { ...first, at: call.at, mode: 'presence' }
    return { at: release.since(29) ? first.at : call.at, message: 'invalid argument to has() macro' }
  }
  const [shape, count, since] = MACROS.get(`${call.name}/${rest.length}`) ?? []
  if (!shape || libraries < since!) return call
  const variables: string[] = []
  for (const variable of rest.slice(0, count)) {
    if (variable.kind !== 'name') return notAName(call, variable, release)
    if (variable.name === ACCUMULATOR && release.since(33))
      return { at: variable.at, message: 'iteration variable overwrites accumulator variable' }
    if (variables.includes(variable.name))
      return { at: variable.at, message: `duplicate variable name: ${variable.name}` }
    variables.push(variable.name)
  }
  return expand(shape, call.at, first!, variables, rest.slice(count))
}
