// The type checker. It lists every error, as the server does, and notes which overloads fit each call.
import { functionsOf, type Functions } from '../library/index.ts'
import { librariesOf, type Environment } from './environment.ts'
import {
  argumentAt,
  type Call,
  type Expr,
  type Fold,
  type Item,
  type ListLiteral,
  type MapLiteral,
  type Name,
  type Select,
  type StructLiteral,
} from './expr.ts'
import { Inference } from './inference.ts'
import type { Issue } from './issues.ts'
import {
  BOOL,
  DYN,
  ERROR,
  INT,
  isDynamic,
  isOptional,
  isVariable,
  listOf,
  mapOf,
  moreGeneral,
  optionalOf,
  paramOf,
  protoText,
  sameType,
  typeNamed,
  typeText,
  type Type,
} from './types.ts'
import { Unmodelled } from './unmodelled.ts'
import { kindOf, runtimeName, typeValue } from './values.ts'

/** The variables of the enclosing macros. */
type Locals = ReadonlyMap<string, Type>

const SCALAR_TYPES = ['bool', 'int', 'uint', 'double', 'string', 'bytes', 'null', 'type', 'duration', 'timestamp']

/** The types that an expression can name. */
const NAMED_TYPES = new Map(
  [...SCALAR_TYPES, 'net.IP', 'net.CIDR']
    .map((name) => typeNamed(name))
    .concat(listOf(DYN), mapOf(DYN, DYN), optionalOf(DYN))
    .map((type) => [runtimeName(type.name), type]),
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
  readonly checked: Expr[] = []
  readonly inference: Inference
  readonly #functions: Functions

  constructor(private readonly environment: Environment) {
    this.#functions = functionsOf(environment)
    this.inference = new Inference(environment.release)
  }

  /** Gives a copy that has its types. */
  check(expr: Expr, locals: Locals): Expr {
    if (this.checked.length > MOST_NODES) throw new Unmodelled('it is too large')
    const checked = this.#declared(expr, locals) ?? this.#infer(expr, locals)
    this.checked.push(checked)
    return checked
  }

  #fail({ at }: { at: number }, message: string): Type {
    this.issues.push({ at, message })
    return ERROR
  }

  #text(type: Type): string {
    const { release } = this.environment
    return typeText(release.since(29) ? this.inference.resolve(type, true) : type, release)
  }

  #mismatch(expr: Expr, expected: Type, found: Type): Type {
    return this.#fail(expr, `expected type '${this.#text(expected)}' but found '${this.#text(found)}'`)
  }

  #undeclared(expr: Expr, name: string): Type {
    return this.#fail(expr, `undeclared reference to '${name}' (in container '')`)
  }

  #typeCalled(name: string): Type | undefined {
    const { environment } = this
    if (name === 'optional_type' && environment.release.before(31)) return undefined
    if (name.startsWith('net.') && librariesOf(environment) < 30) return undefined
    return NAMED_TYPES.get(name) ?? environment.structType?.(name)
  }

  /** A variable or a type, whose name may have dots: `google.protobuf.Duration` becomes one node. */
  #declared(expr: Expr, locals: Locals): Name | undefined {
    const name = dottedName(expr)
    if (name === undefined) return undefined
    const { at, start, end, isSynthetic } = expr
    const node = { kind: 'name', at, start, end, isSynthetic, name } as const
    const variable = locals.get(name) ?? this.environment.variables.get(name)
    if (variable) return { ...node, type: variable }
    const type = this.#typeCalled(name)
    return type && { ...node, type: typeNamed('type', type), constant: typeValue(name) }
  }

  #infer(expr: Expr, locals: Locals): Expr {
    switch (expr.kind) {
      case 'literal':
        return { ...expr, type: typeNamed(kindOf(expr.value)) }
      case 'name':
        // A name starts before its place only if it was written with a leading dot.
        return { ...expr, type: this.#undeclared(expr, expr.at > expr.start ? `.${expr.name}` : expr.name) }
      case 'select':
        return this.#select(expr, locals)
      case 'call':
        return this.#call(this.#asQualifiedFunction(expr), locals)
      case 'list':
        return this.#list(expr, locals)
      case 'map':
        return this.#map(expr, locals)
      case 'struct':
        return this.#struct(expr, locals)
      case 'fold':
        return this.#fold(expr, locals)
    }
  }

  #fieldType(holder: Type, field: string, place: { at: number }): Type {
    const isOld = this.environment.release.before(29)
    if (holder.name === 'map') return paramOf(holder, 1)
    if (holder.fields) return holder.fields.get(field) ?? this.#fail(place, `undefined field '${field}'`)
    if (holder.name.startsWith('kubernetes.'))
      return this.#fail(place, `${isOld ? '[internal] ' : ''}unexpected failed resolution of '${holder.name}'`)
    if (isVariable(holder)) this.inference.unify([DYN], [holder])
    else if (!isDynamic(holder))
      this.#fail(place, `type '${isOld ? protoText(holder) : this.#text(holder)}' does not support field selection`)
    return DYN
  }

  #select(expr: Select, locals: Locals): Select {
    const of = this.check(expr.of, locals)
    const operand = this.inference.resolve(of.type)
    const type = this.#fieldType(isOptional(operand) ? paramOf(operand) : operand, expr.field, expr)
    if (expr.mode === 'presence') return { ...expr, of, type: BOOL }
    return { ...expr, of, type: expr.mode === 'optional' || isOptional(operand) ? optionalOf(type) : type }
  }

  /** The parser takes `sets.contains(a, b)` for a method of `sets`. */
  #asQualifiedFunction(call: Call): Call {
    const prefix = call.isMethod && dottedName(argumentAt(call.args, 0))
    const name = `${prefix}.${call.name}`
    return prefix && this.#functions.get(name) ? { ...call, name, args: call.args.slice(1), isMethod: false } : call
  }

  #call(written: Call, locals: Locals): Call {
    const { release } = this.environment
    const call = { ...written, args: written.args.map((argument) => this.check(argument, locals)) }
    const declared = this.#functions.get(call.name)
    if (!declared) {
      const type = this.#undeclared(call, call.name)
      // Up to 1.25 such a method has no type at all, which makes further errors.
      return { ...call, type: release.since(29) || !call.isMethod ? type : typeNamed('<nil>') }
    }
    if ((call.name === '_&&_' || call.name === '_||_') && release.since(29)) {
      const wrong = call.args.filter(({ type }) => !this.inference.unify([type], [BOOL]))
      for (const argument of wrong) this.#mismatch(argument, BOOL, argument.type)
      return { ...call, overloads: declared, type: wrong.length > 0 ? ERROR : BOOL }
    }
    const types = call.args.map(({ type }) => type)
    let type: Type | undefined
    const overloads = declared.filter((overload) => {
      if (overload.isMethod !== call.isMethod) return false
      const { result, params } = this.inference.instantiate(overload)
      if (!this.inference.unify(types, params)) return false
      const returned = this.inference.resolve(result)
      type = !type || sameType(type, returned) ? returned : DYN
      return true
    })
    return { ...call, overloads, type: type ?? this.#noOverload(call) }
  }

  #noOverload(call: Call): Type {
    const texts = call.args.map(({ type }) => this.#text(type))
    const signature = call.isMethod ? `${texts[0]}.(${texts.slice(1).join(', ')})` : `(${texts.join(', ')})`
    return this.#fail(call, `found no matching overload for '${call.name}' applied to '${signature}'`)
  }

  #join(expr: Expr, soFar: Type | undefined, type: Type): Type {
    if (!soFar) return type
    if (this.inference.unify([soFar], [type])) return moreGeneral(soFar, type)
    // From 1.29 mixed literals are refused by a later check, and 1.23 allows them.
    const { release } = this.environment
    return release.since(24) && release.before(29) ? this.#mismatch(expr, soFar, type) : DYN
  }

  /** The type that a checked item adds to its literal. */
  #itemType(item: Item): Type {
    const { type } = item.value
    if (!item.isOptional) return type
    if (isOptional(type)) return paramOf(type)
    if (type.name !== 'dyn') this.#mismatch(item.value, optionalOf(type), type)
    return type
  }

  #list(expr: ListLiteral, locals: Locals): ListLiteral {
    let itemType: Type | undefined
    const entries = expr.entries.map((written) => {
      const entry = { ...written, value: this.check(written.value, locals) }
      itemType = this.#join(entry.value, itemType, this.#itemType(entry))
      return entry
    })
    return { ...expr, entries, type: listOf(itemType ?? this.inference.fresh()) }
  }

  #map(expr: MapLiteral, locals: Locals): MapLiteral {
    let keyType: Type | undefined
    let valueType: Type | undefined
    const entries = expr.entries.map((written) => {
      const key = this.check(written.key, locals)
      keyType = this.#join(key, keyType, key.type)
      const entry = { ...written, key, value: this.check(written.value, locals) }
      valueType = this.#join(entry.value, valueType, this.#itemType(entry))
      return entry
    })
    return { ...expr, entries, type: mapOf(keyType ?? this.inference.fresh(), valueType ?? this.inference.fresh()) }
  }

  #struct(expr: StructLiteral, locals: Locals): StructLiteral {
    if (expr.typeName.startsWith('google.protobuf.')) throw new Unmodelled('it builds a protobuf message')
    const type = this.environment.structType?.(expr.typeName)
    if (!type && NAMED_TYPES.has(expr.typeName))
      return { ...expr, type: this.#fail(expr, `'${expr.typeName}' is not a message type`) }
    if (!type) return { ...expr, type: this.#undeclared(expr, expr.typeName) }
    const entries = expr.entries.map((written) => {
      const entry = { ...written, value: this.check(written.value, locals) }
      const expected = this.#fieldType(type, entry.field, entry)
      const given = this.#itemType(entry)
      if (!this.inference.unify([expected], [given])) {
        const types = `is '${this.#text(expected)}' but provided type is '${this.#text(given)}'`
        this.#fail(entry, `expected type of field '${entry.field}' ${types}`)
      }
      return entry
    })
    return { ...expr, entries, type }
  }

  #variableTypes(range: Expr, count: number): Type[] {
    const type = this.inference.resolve(range.type)
    if (type.name === 'map') return type.params
    if (type.name === 'list') return count === 2 ? [INT, ...type.params] : type.params
    if (isDynamic(type) || isVariable(type)) {
      this.inference.unify([DYN], [type])
      return [DYN, DYN]
    }
    const problem = 'cannot be range of a comprehension (must be list, map, or dynamic)'
    return [this.#fail(range, `expression of type '${this.#text(type)}' ${problem}`), ERROR]
  }

  #fold(expr: Fold, locals: Locals): Fold {
    const range = this.check(expr.range, locals)
    const types = this.#variableTypes(range, expr.variables.length)
    const initial = this.check(expr.initial, locals)
    const afterLoop = new Map(locals).set(expr.accumulator, initial.type)
    const inLoop = new Map(afterLoop)
    for (const [index, name] of expr.variables.entries()) inLoop.set(name, types[index] ?? DYN)
    const condition = this.check(expr.condition, inLoop)
    const step = this.check(expr.step, inLoop)
    if (!this.inference.unify([initial.type], [step.type])) this.#mismatch(step, initial.type, step.type)
    const result = this.check(expr.result, afterLoop)
    return { ...expr, range, initial, condition, step, result, type: this.inference.resolve(result.type) }
  }
}

/** The tree with a type on each node and the overloads on each call, or what is wrong with it. */
export function check(expr: Expr, environment: Environment): Expr | Issue[] {
  const checker = new Checker(environment)
  const tree = checker.check(expr, new Map())
  for (const node of checker.checked) node.type = checker.inference.resolve(node.type, true)
  return checker.issues.length > 0 ? checker.issues : tree
}
