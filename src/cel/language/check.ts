// The type checker. That of cel-js stops at the first error, in its own words, and doesn't tell which overloads fit;
// the server lists every error and prices a call by its overloads.
import { functionsOf } from '../library/index.ts'
import type { Overload } from '../library/overload.ts'
import {
  Unmodelled,
  type Call,
  type Collection,
  type Dialect,
  type Expr,
  type Fold,
  type Issue,
  type Select,
} from './expr.ts'
import {
  BOOL,
  DYN,
  ERROR,
  INT,
  Inference,
  isDynamic,
  isOptional,
  isVariable,
  moreGeneral,
  optionalOf,
  protoText,
  sameType,
  typeNamed,
  typeText,
  type Type,
} from './types.ts'
import { kindOf, runtimeName, typeValue } from './values.ts'

type Scope = ReadonlyMap<string, Type>

/** The names that stand for types, with the libraries that bring them. */
const TYPE_NAMES = new Map(
  (
    [
      ...['bool', 'int', 'uint', 'double', 'string', 'bytes', 'null', 'type', 'duration', 'timestamp'].map((name) => [
        typeNamed(name),
        0,
      ]),
      [typeNamed('list', DYN), 0],
      [typeNamed('map', DYN, DYN), 0],
      [optionalOf(DYN), 31],
      [typeNamed('net.IP'), 30],
      [typeNamed('net.CIDR'), 30],
    ] as [Type, number][]
  ).map(([type, since]) => [runtimeName(type.name), { type, since }]),
)
/** `optMap` repeats its receiver, so a chain of them doubles the tree at each link. */
const MOST_NODES = 50_000

function dottedName(expr: Expr): string | undefined {
  if (expr.kind === 'name') return expr.name
  const prefix = expr.kind === 'select' && expr.mode === 'value' && dottedName(expr.of)
  return prefix ? `${prefix}.${expr.field}` : undefined
}

class Checker {
  readonly issues: Issue[] = []
  readonly visited: Expr[] = []
  readonly inference: Inference
  readonly #functions: Map<string, Overload[]>

  constructor(private readonly dialect: Dialect) {
    this.#functions = functionsOf(dialect)
    this.inference = new Inference(dialect.release)
  }

  check(expr: Expr, scope: Scope): Type {
    if (this.visited.push(expr) > MOST_NODES) throw new Unmodelled('it is too large')
    return (expr.type = this.#typeLiteral(expr, scope) ?? this.#infer(expr, scope))
  }

  #fail({ at }: Expr, message: string): Type {
    this.issues.push({ at, message })
    return ERROR
  }

  #text(type: Type): string {
    const { release } = this.dialect
    return typeText(release.since(29) ? this.inference.resolve(type, true) : type, release)
  }

  #mismatch(expr: Expr, expected: Type, found: Type): Type {
    return this.#fail(expr, `expected type '${this.#text(expected)}' but found '${this.#text(found)}'`)
  }

  #undeclared(expr: Expr, name: string): Type {
    return this.#fail(expr, `undeclared reference to '${name}' (in container '')`)
  }

  /** Turns `google.protobuf.Duration` and the like into one name that holds its value. */
  #typeLiteral(expr: Expr, scope: Scope): Type | undefined {
    const name = dottedName(expr) ?? ''
    const known = TYPE_NAMES.get(name)
    if (
      !known ||
      scope.has(name) ||
      known.since > (isOptional(known.type) ? this.dialect.release.minor : this.dialect.libraries)
    )
      return undefined
    Object.assign(expr, { kind: 'name', name, constant: typeValue(name) })
    return typeNamed('type', known.type)
  }

  #infer(expr: Expr, scope: Scope): Type {
    switch (expr.kind) {
      case 'literal':
        return typeNamed(kindOf(expr.value))
      case 'name':
        return scope.get(expr.name) ?? this.#undeclared(expr, expr.name)
      case 'select':
        return this.#select(expr, scope)
      case 'call':
        return this.#call(expr, scope)
      case 'fold':
        return this.#fold(expr, scope)
      default:
        return this.#collection(expr, scope)
    }
  }

  #select(expr: Select, scope: Scope): Type {
    const isOld = this.dialect.release.before(29)
    const operand = this.inference.resolve(this.check(expr.of, scope))
    const holder = isOptional(operand) ? operand.params[0]! : operand
    let type = DYN
    if (holder.name === 'map') type = holder.params[1]!
    else if (holder.fields) type = holder.fields.get(expr.field) ?? this.#fail(expr, `undefined field '${expr.field}'`)
    else if (holder.name.startsWith('kubernetes.'))
      type = this.#fail(expr, `${isOld ? '[internal] ' : ''}unexpected failed resolution of '${holder.name}'`)
    else if (isVariable(holder)) this.inference.unify([DYN], [holder])
    else if (!isDynamic(holder))
      this.#fail(expr, `type '${isOld ? protoText(holder) : this.#text(holder)}' does not support field selection`)
    if (expr.mode === 'presence') return BOOL
    return expr.mode === 'optional' || isOptional(operand) ? optionalOf(type) : type
  }

  #call(expr: Call, scope: Scope): Type {
    const qualified = expr.isMethod && `${dottedName(expr.args[0]!)}.${expr.name}`
    if (qualified && this.#functions.has(qualified))
      Object.assign(expr, { name: qualified, args: expr.args.slice(1), isMethod: false })
    const types = expr.args.map((argument) => this.check(argument, scope))
    const declared = this.#functions.get(expr.name)
    if (!declared) {
      const type = this.#undeclared(expr, expr.name)
      // Up to 1.25 such a method has no type at all, which makes further errors.
      return this.dialect.release.since(29) || !expr.isMethod ? type : typeNamed('<nil>')
    }
    if ((expr.name === '_&&_' || expr.name === '_||_') && this.dialect.release.since(29)) {
      expr.overloads = declared
      const wrong = expr.args.filter((_, at) => !this.inference.unify([types[at]!], [BOOL]))
      return wrong.map((argument) => this.#mismatch(argument, BOOL, argument.type!))[0] ?? BOOL
    }
    let result: Type | undefined
    expr.overloads = declared.filter((overload) => {
      if (overload.isMethod !== expr.isMethod) return false
      const [returned, ...params] = this.inference.instantiate([overload.result, ...overload.params])
      if (!this.inference.unify(types, params)) return false
      const type = this.inference.resolve(returned!)
      result = !result || sameType(result, type) ? type : DYN
      return true
    })
    if (result) return result
    const texts = types.map((type) => this.#text(type))
    const signature = expr.isMethod ? `${texts[0]}.(${texts.slice(1).join(', ')})` : `(${texts.join(', ')})`
    return this.#fail(expr, `found no matching overload for '${expr.name}' applied to '${signature}'`)
  }

  #join(expr: Expr, sofar: Type | undefined, type: Type): Type {
    if (!sofar) return type
    if (this.inference.unify([sofar], [type])) return moreGeneral(sofar, type)
    // From 1.29 mixed literals are refused by a later check, and 1.23 allows them.
    const { release } = this.dialect
    return release.since(24) && release.before(29) ? this.#mismatch(expr, sofar, type) : DYN
  }

  #collection({ kind, entries }: Collection, scope: Scope): Type {
    let keys: Type | undefined
    let values: Type | undefined
    for (const entry of entries) {
      if (entry.key) keys = this.#join(entry.key, keys, this.check(entry.key, scope))
      let type = this.check(entry.value, scope)
      if (entry.isOptional && isOptional(type)) type = type.params[0]!
      else if (entry.isOptional && type.name !== 'dyn') this.#mismatch(entry.value, optionalOf(type), type)
      values = this.#join(entry.value, values, type)
    }
    if (kind === 'map') keys ??= this.inference.fresh()
    values ??= this.inference.fresh()
    return kind === 'list' ? typeNamed(kind, values) : typeNamed(kind, keys!, values)
  }

  #variablesOver({ range, variables }: Fold, scope: Scope): Type[] {
    const type = this.inference.resolve(this.check(range, scope))
    if (type.name === 'map') return type.params
    if (type.name === 'list') return variables.length === 2 ? [INT, ...type.params] : type.params
    if (isDynamic(type) || isVariable(type)) {
      this.inference.unify([DYN], [type])
      return [DYN, DYN]
    }
    const problem = 'cannot be range of a comprehension (must be list, map, or dynamic)'
    return [this.#fail(range, `expression of type '${this.#text(type)}' ${problem}`), ERROR]
  }

  #fold(expr: Fold, scope: Scope): Type {
    const types = this.#variablesOver(expr, scope)
    const accumulated = this.check(expr.initial, scope)
    const outer = new Map(scope).set(expr.accumulator, accumulated)
    const inner = new Map([...outer, ...expr.variables.map((name, at) => [name, types[at]!] as const)])
    this.check(expr.condition, inner)
    const stepped = this.check(expr.step, inner)
    if (!this.inference.unify([accumulated], [stepped])) this.#mismatch(expr.step, accumulated, stepped)
    return this.inference.resolve(this.check(expr.result, outer))
  }
}

/** Gives each node its type, and each call its overloads. */
export function check(expr: Expr, variables: Scope, dialect: Dialect): Issue[] {
  const checker = new Checker(dialect)
  checker.check(expr, variables)
  for (const node of checker.visited) node.type = checker.inference.resolve(node.type!, true)
  return checker.issues
}
