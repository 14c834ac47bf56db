// One document as a tree of nodes with offsets. js-yaml does the parsing; what the nodes mean is left to construct.ts,
// since kubectl differs from js-yaml on scalars, keys and merges.
import { load, Schema, Type, YAMLException, type LoadOptions } from 'js-yaml'
import { disguised, disguisedFurther, undisguised } from './disguise.ts'
import {
  afterAnchorName,
  afterEmptyItems,
  afterKeyMark,
  forDroppedLines,
  Widened,
  type Insertion,
} from './insertions.ts'
import { LimitError, LIMITS } from './limits.ts'
import { skipSpace } from './positions.ts'

export class Node {
  kind: 'empty' | 'scalar' | 'alias' | 'sequence' | 'mapping' = 'empty'
  /** May lie beyond white space and comments that follow the node. */
  end = 0
  /** A scalar's text, or the name that an alias refers to. */
  text = ''
  /** `?` for a scalar with neither quotes nor a tag. */
  tag: string | null = null
  anchor: string | null = null
  /** The offset of an anchor or a tag that stands on a line before `start`. */
  earlierProperties?: number
  /** A sequence's items, or a mapping's keys and values in turn. */
  children: Node[] = []

  /** `start` is the offset of the node's anchor or tag, if it has one. */
  constructor(
    readonly start: number,
    public parent?: Node,
  ) {}
}

export interface Failure {
  /** In js-yaml's words. */
  reason: string
  offset: number
  /** The innermost node that was being read. */
  inside?: Node
}

export interface Parsed {
  /** Absent if parsing failed inside it. */
  root?: Node
  /** Every finished node, each after its children. */
  finished: Node[]
  failure?: Failure
}

/** The part of js-yaml's state that its listener needs. */
interface State {
  position: number
  kind: 'scalar' | 'sequence' | 'mapping' | null
  result: unknown
  tag: string | null
  anchor: string | null
}

const KINDS = ['scalar', 'sequence', 'mapping'] as const
const ANY_TAG = new Schema({ explicit: KINDS.map((kind) => new Type('', { kind, multi: true })) })

/** One entry of a mapping. */
export interface Pair {
  key: Node
  value: Node
}

export function pairsOf({ kind, children }: Node): Pair[] {
  const pairs: Pair[] = []
  for (let at = 0; kind === 'mapping' && at < children.length; at += 2) {
    const key = children[at]
    const value = children[at + 1]
    if (key && value) pairs.push({ key, value })
  }
  return pairs
}

/** The offset of what follows a node's anchor and tag. */
export function contentStart(text: string, { start }: Node): number {
  let at = start
  while (text[at] === '&' || text[at] === '!') {
    while (at < text.length && !' \t\r\n,'.includes(text.charAt(at))) at++
    at = skipSpace(text, at)
  }
  return at
}

function emptyAt(offset: number): Node {
  const node = new Node(offset)
  node.end = offset
  return node
}

const hasValue = (text: string, key: Node): boolean => text[skipSpace(text, key.end)] === ':'

/** Whether `?` stands before it. */
export const isMarkedAsKey = (text: string, { start }: Node): boolean =>
  /\?\s*$/.test(text.slice(Math.max(0, start - 99), start))

/** js-yaml reports no node for a value that is left out, and one too many where it looked for a further key. */
function entriesOf(text: string, nodes: Node[]): Node[] {
  const entries: Node[] = []
  const remaining = nodes.values()
  for (const key of remaining) {
    const value = hasValue(text, key) ? remaining.next().value : undefined
    if (value) entries.push(key, value)
    else if (key.kind !== 'empty' || key.anchor !== null || key.tag !== null || isMarkedAsKey(text, key))
      entries.push(key, emptyAt(key.end))
  }
  return entries
}

/** js-yaml's list holds our nodes, null for an empty item, and an object of its own for a pair such as `[a: b]`. */
function itemsOf(text: string, list: unknown[], { start, children }: Node): Node[] {
  if (list.length > LIMITS.nodes) throw new LimitError('nodes', start)
  let next = 0
  const take = (): Node => children[next++] ?? emptyAt(start)
  return list.map((item) => {
    if (item === null) return children[next]?.kind === 'empty' ? take() : emptyAt(children[next - 1]?.end ?? start)
    const key = take()
    if (item instanceof Node) return item
    const value = hasValue(text, key) ? take() : emptyAt(key.end)
    const pair = new Node(key.start)
    pair.kind = 'mapping'
    pair.children = [key, value]
    pair.end = value.end
    return pair
  })
}

function finish(text: string, node: Node, position: number, { kind, result, tag, anchor }: State): Node {
  if (result instanceof Node) {
    // js-yaml read it as a first key, and found no colon after it.
    result.parent = node.parent
    if (node.start < result.start) result.earlierProperties = node.start
    result.anchor ??= anchor
    result.tag = tag ?? result.tag
    return result
  }
  node.end = position
  node.tag = tag
  node.anchor = anchor
  if (kind === 'scalar') {
    node.kind = kind
    node.text = result as string
  } else if (kind !== null) {
    node.kind = kind
    node.children = kind === 'mapping' ? entriesOf(text, node.children) : itemsOf(text, result as unknown[], node)
  } else if (text[node.start] === '*' && position > node.start && result !== undefined) {
    node.kind = 'alias'
    node.text = /^[^\s,[\]{}]*/.exec(text.slice(node.start + 1, position))?.[0] ?? ''
  }
  return node
}

function parseOnce(text: string, insertions: Insertion[], isDisguised: boolean): Parsed {
  const widened = new Widened(text, insertions)
  const open: Node[] = []
  const finished: Node[] = []
  let root: Node | undefined
  const listener = (event: 'open' | 'close', state: State): void => {
    const position = widened.originalOffset(state.position)
    if (event === 'open') {
      // kubectl reads no further than the end of the first document.
      if (root) throw new YAMLException('second document')
      if (open.length > LIMITS.depth + 2) throw new LimitError('depth', position)
      if (finished.length > LIMITS.nodes) throw new LimitError('nodes', position)
      open.push(new Node(skipSpace(text, position), open[open.length - 1]))
      return
    }
    const opened = open.pop()
    if (!opened) return
    const node = finish(text, opened, position, state)
    if (node === opened) finished.push(node)
    if (node === opened && isDisguised) node.text = undisguised(node.text, text[contentStart(text, node)] === '"')
    if (node.kind !== 'empty') state.result = node
    const parent = open.at(-1)
    if (parent) parent.children.push(node)
    else root = node
  }
  try {
    load(widened.text, { schema: ANY_TAG, json: true, maxDepth: Infinity, listener } as unknown as LoadOptions)
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error
    if (error.mark)
      return {
        root,
        finished,
        failure: {
          reason: error.reason,
          offset: Math.min(widened.originalOffset(error.mark.position), text.length),
          inside: open.at(-1),
        },
      }
  }
  return { root: root ?? emptyAt(0), finished }
}

export const isFlow = (text: string, node: Node): boolean => /[[{]/.test(text[contentStart(text, node)] ?? '')

/** What would have made js-yaml read a node as kubectl does. */
function insertionsFor(text: string, node: Node): Insertion[] {
  const { start, end, kind, tag, anchor, parent } = node
  const content = contentStart(text, node)
  if (anchor !== null && /[:?]/.test(anchor)) return afterAnchorName(text.slice(start, content), start)
  if (kind !== 'scalar') return []
  if (text[content] === '"')
    return text.slice(content, end).includes('\\\n') ? forDroppedLines(text.slice(content, end), content) : []
  const isKeyMark =
    tag === '?' &&
    text[start] === '?' &&
    parent &&
    isFlow(text, parent) &&
    /[[{,]\s*$/.test(text.slice(Math.max(0, start - 99), start))
  return isKeyMark ? [afterKeyMark(start)] : []
}

function parseDisguised(written: string, insertions: Insertion[]): Parsed {
  let text = disguised(written)
  for (let effort = 0; ; effort += text.length + 1000) {
    const parsed = parseOnce(text, insertions, text !== written || insertions.length > 0)
    const { failure, finished } = parsed
    const last = finished.at(-1)
    const further =
      failure && disguisedFurther(text, failure.reason, failure.offset, last?.tag === '?' ? last.end : undefined)
    // Each further disguise means reading it all again.
    if (further === undefined || effort > LIMITS.nodes) return parsed
    text = further
  }
}

/** The text has no byte-order mark. Throws only a LimitError. */
export function parse(text: string): Parsed {
  const fillers = afterEmptyItems(text)
  const first = parseDisguised(text, fillers)
  const more = first.finished.flatMap((node) => insertionsFor(text, node))
  const parsed = more.length > 0 ? parseDisguised(text, [...fillers, ...more]) : first
  for (const node of fillers.length > 0 ? parsed.finished : [])
    if (node.tag === '?' && node.text === '' && node.kind === 'scalar')
      Object.assign(node, { kind: 'empty', tag: null, start: node.end })
  return parsed
}
