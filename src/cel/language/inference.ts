// The inference that fits arguments to an overload.
import type { Release } from '../../releases/release.ts'
import { DYN, isDynamic, isVariable, mayBeNull, moreGeneral, sameType, typeNamed, type Type } from './types.ts'
import { Unmodelled } from './unmodelled.ts'

interface Signature {
  params: Type[]
  result: Type
}

/** `{x: x}` doubles the size of a type each time that it is applied. */
const MOST_STEPS = 300_000

/** What is known of the type variables of one expression. */
export class Inference {
  readonly #bound = new Map<string, Type>()
  #undo: { name: string; before?: Type }[] = []
  #count = 0
  #steps = 0

  constructor(private readonly release: Release) {}

  fresh(): Type {
    return typeNamed(`?${this.#count++}`)
  }

  /** The signature with new variables in the place of its own. */
  instantiate({ result, params }: Signature): Signature {
    const renamed = new Map<string, Type>()
    const rename = (type: Type): Type => {
      if (!isVariable(type)) return type.params.length === 0 ? type : { ...type, params: type.params.map(rename) }
      const variable = renamed.get(type.name) ?? this.fresh()
      renamed.set(type.name, variable)
      return variable
    }
    return { result: rename(result), params: params.map(rename) }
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
    for (const { name, before } of this.#undo.reverse()) {
      if (before) this.#bound.set(name, before)
      else this.#bound.delete(name)
    }
    return false
  }

  #allFit(types: Type[], others: Type[]): boolean {
    return types.length === others.length && types.every((type, at) => this.#fits(type, others[at] ?? DYN))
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
      return mayBeNull(one) && mayBeNull(other)
    return one.name === other.name && (one.name === 'type' || this.#allFit(one.params, other.params))
  }

  #bind(variable: Type, type: Type): boolean {
    const before = this.#bound.get(variable.name)
    if (type.name === variable.name || (before && sameType(before, type))) return true
    if (before && !this.#fits(type, before)) return false
    const after = before ? moreGeneral(type, before) : type
    if (this.#occurs(variable, after)) return before !== undefined
    this.#undo.push({ name: variable.name, before })
    this.#bound.set(variable.name, after)
    return true
  }

  #occurs(variable: Type, type: Type): boolean {
    const bound = this.#bound.get(type.name)
    return type.name === variable.name || (bound ? [bound] : type.params).some((part) => this.#occurs(variable, part))
  }
}
