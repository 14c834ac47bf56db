import { jsonText } from '../values/go-text.ts'
import { isEmpty, isObject, type Json, type JsonObject } from '../values/json.ts'

/** One step of a path, as managedFields writes it: `f:name`, `k:{"port":80}` or `v:"value"`. */
export type Element = string

/** Equal keys and values must give equal elements, however their JSON was spaced or ordered. */
function canonical(element: Element): Element {
  if (element.startsWith('f')) return element
  return element.slice(0, 2) + jsonText(JSON.parse(element.slice(2)))
}

/** A set of paths into an object, as a tree. A path can be a member whether or not paths below it are. */
export class FieldSet {
  static readonly EMPTY = new FieldSet(false, new Map())
  static readonly LEAF = new FieldSet(true, new Map())
  /** A set starts with one of these two forms, and makes the other when it is asked for. */
  #children: ReadonlyMap<Element, FieldSet> | undefined
  #json: JsonObject | undefined

  private constructor(
    readonly isMember: boolean,
    children: ReadonlyMap<Element, FieldSet> | undefined,
    json?: JsonObject,
  ) {
    this.#children = children
    this.#json = json
  }

  /** From JSON that is just as `toJson` gives it for a set with members. Most of a new object's set is never looked into. */
  static ofJson(json: JsonObject): FieldSet {
    return isEmpty(json) ? FieldSet.LEAF : new FieldSet('.' in json, undefined, json)
  }

  static of(isMember: boolean, children: Iterable<[Element, FieldSet]>): FieldSet {
    const kept = new Map<Element, FieldSet>()
    for (const [element, child] of children) if (!child.isEmpty) kept.set(element, child)
    return FieldSet.over(isMember, kept)
  }

  /** Like `of`, but keeps the map without copying it. None of its sets may be empty. */
  static over(isMember: boolean, children: Map<Element, FieldSet>): FieldSet {
    if (children.size > 0) return new FieldSet(isMember, children)
    return isMember ? FieldSet.LEAF : FieldSet.EMPTY
  }

  /** From paths of field names. */
  static ofFields(paths: readonly (readonly (string | number)[])[]): FieldSet {
    return paths
      .map((path) => path.reduceRight((below, name) => FieldSet.of(false, [[`f:${name}`, below]]), FieldSet.LEAF))
      .reduce((all, set) => all.union(set), FieldSet.EMPTY)
  }

  /** From an entry's `fieldsV1`. Throws on one that is malformed. */
  static parse(json: Json | undefined, isRoot = true): FieldSet {
    if (json === null || json === undefined) return isRoot ? FieldSet.EMPTY : FieldSet.LEAF
    if (!isObject(json)) throw new SyntaxError('fieldsV1 holds only objects')
    const children = Object.keys(json)
      .filter((key) => key !== '.')
      .flatMap((key): [Element, FieldSet][] => {
        if (key[1] !== ':') throw new SyntaxError(`not a path element: ${key}`)
        if (!'fkvi'.includes(key.charAt(0))) return []
        return [[canonical(key), FieldSet.parse(json[key], false)]]
      })
    return FieldSet.of(!isRoot && (children.length === 0 || '.' in json), children)
  }

  get children(): ReadonlyMap<Element, FieldSet> {
    if (this.#children) return this.#children
    const children = new Map<Element, FieldSet>()
    for (const element in this.#json) {
      const child = this.#json[element]
      if (element !== '.' && isObject(child)) children.set(element, FieldSet.ofJson(child))
    }
    this.#children = children
    return children
  }

  get isEmpty(): boolean {
    return !this.isMember && this.#children?.size === 0
  }

  below(element: Element): FieldSet {
    return this.children.get(element) ?? FieldSet.EMPTY
  }

  /** The set with each child changed. It returns itself if nothing changes, so that sets share their untouched parts. */
  mapped(isMember: boolean, change: (child: FieldSet, element: Element) => FieldSet): FieldSet {
    let children: Map<Element, FieldSet> | undefined
    this.children.forEach((child, element) => {
      const changed = change(child, element)
      if (changed === child) return
      children ??= new Map(this.children)
      if (changed.isEmpty) children.delete(element)
      else children.set(element, changed)
    })
    if (!children && isMember === this.isMember) return this
    return FieldSet.over(isMember, children ?? new Map(this.children))
  }

  /** Whether each of the other's members is one here. */
  covers(other: FieldSet): boolean {
    if (other === this) return true
    if (other.isMember && !this.isMember) return false
    for (const element of other.children.keys()) if (!this.below(element).covers(other.below(element))) return false
    return true
  }

  union(other: FieldSet): FieldSet {
    if (this.isEmpty) return other
    if (other.isEmpty) return this
    const children = new Map(this.children)
    for (const [element, child] of other.children) children.set(element, this.below(element).union(child))
    return FieldSet.over(this.isMember || other.isMember, children)
  }

  intersection(other: FieldSet): FieldSet {
    if (other.isEmpty) return other
    return this.mapped(this.isMember && other.isMember, (child, element) => child.intersection(other.below(element)))
  }

  difference(other: FieldSet): FieldSet {
    if (other === this) return FieldSet.EMPTY
    if (other.isEmpty) return this
    return this.mapped(this.isMember && !other.isMember, (child, element) => child.difference(other.below(element)))
  }

  /** Without the other's members and all that lies below them. */
  outside(other: FieldSet): FieldSet {
    if (other.isMember) return FieldSet.EMPTY
    if (other.isEmpty) return this
    return this.mapped(this.isMember, (child, element) => child.outside(other.below(element)))
  }

  paths(): Element[][] {
    const entries = [...this.children].sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }))
    return [
      ...entries.filter(([, child]) => child.isMember).map(([element]) => [element]),
      ...entries.flatMap(([element, child]) => child.paths().map((path) => [element, ...path])),
    ]
  }

  /** The set as `fieldsV1`. The result is cached and shared, so callers must not change it. */
  toJson(): JsonObject {
    if (this.#json) return this.#json
    const json: JsonObject = this.isMember && this.children.size > 0 ? { '.': FieldSet.LEAF.toJson() } : {}
    this.children.forEach((child, element) => (json[element] = child.toJson()))
    this.#json = json
    return json
  }
}
