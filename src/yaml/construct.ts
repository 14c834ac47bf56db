// From a document's nodes to the JSON that kubectl makes of them.
import { quote, syntaxText } from '../values/go-text.ts'
import { put, type Json, type JsonObject } from '../values/json.ts'
import { ReadError, type Budget } from './limits.ts'
import { afterJson, DATE, floatKey, integerOf, isInt64, resolvePlain, type Scalar } from './scalars.ts'
import { pairsOf, type Node } from './tree.ts'

const STANDARD = 'tag:yaml.org,2002:'
const BASE64 = /^[A-Za-z\d+/]*={0,2}$/

function typeOf(text: string, value: Scalar): string {
  if (typeof value === 'string') return DATE.test(text) ? 'timestamp' : 'str'
  if (value === null || typeof value === 'boolean') return value === null ? 'null' : 'bool'
  return integerOf(text) === undefined ? 'float' : 'int'
}

function decodeBinary({ text, start }: Node): string {
  const digits = text.replace(/[\r\n]/g, '')
  if (digits.length % 4 !== 0 || !BASE64.test(digits))
    throw new ReadError('yaml: !!binary value contains invalid base64 data', start)
  const bytes = Uint8Array.from(atob(digits), (character) => character.charCodeAt(0))
  return new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes)
}

/** A tag that kubectl doesn't know leaves the text as it is. */
export function scalarOf(node: Node): Scalar {
  const { tag, text, kind } = node
  if (tag === '?') return resolvePlain(text)
  if (tag === null) return kind === 'empty' ? null : text
  const wanted = tag.startsWith(STANDARD) ? tag.slice(STANDARD.length) : ''
  if (wanted === 'binary') return decodeBinary(node)
  if (!['int', 'float', 'bool', 'null', 'timestamp'].includes(wanted)) return text
  const value = resolvePlain(text)
  const found = typeOf(text, value)
  if (wanted === 'float' && found === 'int') return Number(value)
  if (found === wanted) return value
  throw new ReadError(`yaml: cannot decode !!${found} \`${text}\` as a !!${wanted}`, node.start)
}

export const isMergeKey = ({ text, tag, kind }: Node): boolean =>
  text === '<<' && kind === 'scalar' && (tag === '?' || tag === '!' || tag === `${STANDARD}merge`)

/** JSON has only text for keys, so `on` becomes "true" and `0x10` "16". */
export function keyText(node: Node, key: Scalar): string {
  if (typeof key === 'string') return key
  return typeof key === 'number' && integerOf(node.text) === undefined ? floatKey(key) : String(key)
}

/** Which node each alias stands for: the latest before it with that anchor. */
export function aliasTargets(root: Node): Map<Node, Node> {
  const anchors = new Map<string, Node>()
  const targets = new Map<Node, Node>()
  const visit = (node: Node): void => {
    if (node.anchor !== null) anchors.set(node.anchor, node)
    const target = node.kind === 'alias' ? anchors.get(node.text) : undefined
    if (target) targets.set(node, target)
    else if (node.kind === 'mapping' || node.kind === 'sequence') node.children.forEach(visit)
  }
  visit(root)
  return targets
}

/** The share of nodes that kubectl lets come from aliases. It falls from 99% to 10% as a document grows. */
const allowedAliasShare = (nodes: number): number => 0.99 - 0.89 * Math.min(1, Math.max(0, nodes - 4e5) / 3.6e6)

class Construction {
  #targets?: Map<Node, Node>
  readonly #expanding = new Set<Node>()
  #nodes = 1
  #fromAliases = 0
  /** The first value that JSON can't hold. It is reported last, as kubectl converts to JSON after reading the YAML. */
  notJson?: ReadError
  repeatsKeys = false

  constructor(
    readonly root: Node,
    readonly budget: Budget,
  ) {}

  value(node: Node, depth: number): Json {
    this.#count(node, depth)
    if (node.kind === 'mapping') return this.#fill({}, node, depth)
    if (node.kind === 'sequence') return node.children.map((item) => this.value(item, depth + 1))
    if (node.kind === 'alias') return this.#expand(node, (target) => this.value(target, depth))
    const value = scalarOf(node)
    if (typeof value === 'bigint') return isInt64(value) ? value : Number(value)
    if (typeof value !== 'number') return value
    if (!Number.isFinite(value)) {
      const name = Number.isNaN(value) ? 'NaN' : value > 0 ? '+Inf' : '-Inf'
      this.notJson ??= new ReadError(`json: unsupported value: ${name}`, node.start)
    }
    return afterJson(value)
  }

  #count(node: Node, depth: number): void {
    this.budget.spend(node.text.length, depth, node.start)
    this.#nodes++
    if (this.#expanding.size > 0) this.#fromAliases++
    if (this.#nodes > 1000 && this.#fromAliases > this.#nodes * allowedAliasShare(this.#nodes))
      throw new ReadError('yaml: document contains excessive aliasing', ([...this.#expanding][0] ?? node).start)
  }

  #target(node: Node): Node {
    if (node.kind !== 'alias') return node
    const target = (this.#targets ??= aliasTargets(this.root)).get(node)
    if (!target) throw new ReadError(`yaml: unknown anchor '${node.text}' referenced`, node.start)
    return target
  }

  #expand<T>(alias: Node, read: (target: Node) => T): T {
    if (this.#expanding.has(alias))
      throw new ReadError(`yaml: anchor '${alias.text}' value contains itself`, alias.start)
    this.#expanding.add(alias)
    const result = read(this.#target(alias))
    this.#expanding.delete(alias)
    return result
  }

  /** The last of two equal keys wins, and so does a merge over the keys before it. */
  #fill(object: JsonObject, mapping: Node, depth: number): JsonObject {
    for (const { key: keyNode, value: valueNode } of pairsOf(mapping)) {
      if (isMergeKey(keyNode)) {
        this.#merge(object, valueNode, depth + 1)
        continue
      }
      const written = this.#target(keyNode)
      this.#count(written, depth)
      if (written.kind === 'mapping' || written.kind === 'sequence')
        throw new ReadError(`yaml: invalid map key: ${goValue(this.value(keyNode, depth + 1))}`, keyNode.start)
      const key = scalarOf(written)
      const value = this.value(valueNode, depth + 1)
      if (key === null || (typeof key === 'bigint' && !isInt64(key))) {
        const described = key === null ? '%!s(<nil>), key: <nil>' : `uint64, key: 0x${key.toString(16)}`
        const message = `unsupported map key of type: ${described}, value: ${value === null ? '<nil>' : goValue(value)}`
        this.notJson ??= new ReadError(message, keyNode.start)
      }
      const name = keyText(written, key)
      this.repeatsKeys ||= Object.hasOwn(object, name)
      put(object, name, value)
    }
    return object
  }

  #merge(object: JsonObject, node: Node, depth: number): void {
    for (const source of node.kind === 'sequence' ? node.children.toReversed() : [node]) {
      if (this.#target(source).kind !== 'mapping')
        throw new ReadError('yaml: map merge requires map or sequence of maps as the value', source.start)
      this.#count(source, depth)
      if (source.kind === 'alias') this.#expand(source, (target) => this.#fill(object, target, depth))
      else this.#fill(object, source, depth)
    }
  }
}

/** `%#v` of what kubectl's YAML reader holds. */
function goValue(value: Json | undefined): string {
  if (typeof value !== 'object' || value === null) return syntaxText(value)
  if (Array.isArray(value)) return `[]interface {}{${value.map(goValue).join(', ')}}`
  const entries = Object.keys(value)
    .sort()
    .map((key) => `${quote(key)}:${goValue(value[key])}`)
  return `map[interface {}]interface {}{${entries.join(', ')}}`
}

/** Throws a ReadError. */
export function construct(root: Node, budget: Budget, depth = 0): { value: Json; repeatsKeys?: true } {
  const construction = new Construction(root, budget)
  const value = construction.value(root, depth)
  if (construction.notJson) throw construction.notJson
  return construction.repeatsKeys ? { value, repeatsKeys: true } : { value }
}
