// CEL's static types, and the inference that fits arguments to an overload.

import type { Release } from '../../releases/release.ts'
import { Unmodelled } from './expr.ts'

export interface Type {
  name: string
  params: Type[]
  /** Only an object has them. */
  fields?: { get(name: string): Type | undefined }
}

export const typeNamed = (name: string, ...params: Type[]): Type => ({ name, params })
export const [DYN, ERROR, BOOL, INT] = [typeNamed('dyn'), typeNamed('!error!'), typeNamed('bool'), typeNamed('int')]
export const optionalOf = (type: Type): Type => typeNamed('optional_type', type)

export const isVariable = ({ name }: Type): boolean => name.startsWith('?')
export const isDynamic = ({ name }: Type): boolean => name === 'dyn' || name === ERROR.name
export const isOptional = ({ name }: Type): boolean => name === 'optional_type'

const NEVER_NULL = new Set(['bool', 'int', 'uint', 'double', 'string', 'bytes', 'list', 'map', 'type'])

export function typeText({ name, params }: Type, release: Release): string {
  const shown = name === 'optional_type' && release.before(31) ? 'optional' : name.replace(/^\?/, '_var')
  return params.length === 0 ? shown : `${shown}(${params.map((param) => typeText(param, release)).join(', ')})`
}

/** As protobuf text, which one message shows up to 1.25. */
export function protoText({ name, params }: Type): string {
  if (name === 'list') return `list_type:{elem_type:{${protoText(params[0]!)}}}`
  if (name === 'timestamp' || name === 'duration') return `well_known:${name.toUpperCase()}`
  return NEVER_NULL.has(name) ? `primitive:${name.toUpperCase().replace('INT', 'INT64')}` : `message_type:"${name}"`
}

export const sameType = (one: Type, other: Type): boolean =>
  one.name === other.name && one.params.every((param, at) => sameType(param, other.params[at] ?? DYN))

function isAsGeneral(one: Type, other: Type): boolean {
  if (one.name === 'dyn' || isVariable(one)) return true
  if (one.name !== other.name) return false
  return one.name === 'type' || one.params.every((param, at) => isAsGeneral(param, other.params[at]!))
}

export const moreGeneral = (one: Type, other: Type): Type => (isAsGeneral(one, other) ? one : other)

/** `{x: x}` doubles the size of a type each time that it is applied. */
const MOST_STEPS = 300_000

/** What is known of the type variables of one expression. */
export class Inference {
  readonly #bound = new Map<string, Type>()
  #undo: [string, Type | undefined][] = []
  #count = 0
  #steps = 0

  constructor(private readonly release: Release) {}

  fresh(): Type {
    return typeNamed(`?${this.#count++}`)
  }

  /** The types with new variables in the place of theirs. */
  instantiate(types: Type[]): Type[] {
    const renamed = new Map<string, Type>()
    const rename = (type: Type): Type => {
      if (!isVariable(type)) return type.params.length === 0 ? type : { ...type, params: type.params.map(rename) }
      if (!renamed.has(type.name)) renamed.set(type.name, this.fresh())
      return renamed.get(type.name)!
    }
    return types.map(rename)
  }

  /** With `settle`, a variable that is still open becomes `dyn`. */
  resolve(type: Type, settle = false): Type {
    if (this.#steps++ > MOST_STEPS) throw new Unmodelled('its types are too large')
    const bound = this.#bound.get(type.name)
    if (bound) return this.resolve(bound, settle)
    if (settle && isVariable(type)) return DYN
    return type.params.length === 0
      ? type
      : { ...type, params: type.params.map((param) => this.resolve(param, settle)) }
  }

  /** Binds variables only if every pair fits. */
  unify(types: Type[], others: Type[]): boolean {
    this.#undo = []
    if (this.#allFit(types, others)) return true
    for (const [name, before] of this.#undo.reverse()) {
      if (before) this.#bound.set(name, before)
      else this.#bound.delete(name)
    }
    return false
  }

  #allFit(types: Type[], others: Type[]): boolean {
    return types.length === others.length && types.every((type, at) => this.#fits(type, others[at]!))
  }

  #fits(one: Type, other: Type): boolean {
    if (isVariable(other)) {
      if (this.#bind(other, one)) return true
      if (this.#bound.has(other.name)) return false
    }
    if (isVariable(one)) return this.#bind(one, other)
    if (isDynamic(one) || isDynamic(other)) return true
    if (one.name === 'null' && this.release.before(29)) return other.name === 'null' || other.fields !== undefined
    if (one.name === 'null' || (other.name === 'null' && this.release.since(29)))
      return !NEVER_NULL.has(one.name) && !NEVER_NULL.has(other.name)
    return one.name === other.name && (one.name === 'type' || this.#allFit(one.params, other.params))
  }

  #bind(variable: Type, type: Type): boolean {
    const before = this.#bound.get(variable.name)
    if (type.name === variable.name || (before && sameType(before, type))) return true
    if (before && !this.#fits(type, before)) return false
    const after = before ? moreGeneral(type, before) : type
    if (this.#occurs(variable, after)) return before !== undefined
    this.#undo.push([variable.name, before])
    this.#bound.set(variable.name, after)
    return true
  }

  #occurs(variable: Type, type: Type): boolean {
    const bound = this.#bound.get(type.name)
    return type.name === variable.name || (bound ? [bound] : type.params).some((part) => this.#occurs(variable, part))
  }
}
