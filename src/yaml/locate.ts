// From a path to its place in the text.
import type { Path } from '../values/path.ts'
import { aliasTargets, isMergeKey, keyText } from './construct.ts'
import { readDocuments, withLineFeeds, type Document, type Part } from './documents.ts'
import { LimitError } from './limits.ts'
import { positionsIn, type Position, type Range } from './positions.ts'
import { resolvePlain } from './scalars.ts'
import { pairsOf, parse, type Node } from './tree.ts'

export interface Location {
  /** The path that was asked for, or its nearest ancestor that is written. */
  path: Path
  /** Absent for a list's item and for the whole document. */
  key?: Range
  /** Empty where no value is written. */
  value: Range
}

/** A document's nodes, and the text that their offsets refer to. */
export interface Layout {
  text: string
  positionOf: (offset: number) => Position
  root: Node
  targets: Map<Node, Node>
}

interface Entry {
  key?: Node
  value: Node
}

export const keyName = (key: Node): string => (key.tag === '?' ? keyText(key, resolvePlain(key.text)) : key.text)

/** Undefined if the text doesn't parse. */
export function layoutOf(part: Part): Layout | undefined {
  const text = withLineFeeds(part.text)
  try {
    const { root } = parse(text)
    return root && { text, root, positionOf: positionsIn(text, part.firstLine), targets: aliasTargets(root) }
  } catch (error) {
    if (error instanceof LimitError) return undefined
    throw error
  }
}

/** The entry that kubectl would take: the last, whether it is written here or merged in. */
function entryOf(layout: Layout, written: Node, step: string | number, seen = new Set<Node>()): Entry | undefined {
  const node = layout.targets.get(written) ?? written
  const { kind, children } = node
  if (kind === 'sequence' && typeof step === 'number') return children[step] && { value: children[step] }
  if (kind !== 'mapping' || seen.has(node)) return undefined
  seen.add(node)
  for (const { key, value } of pairsOf(node).reverse()) {
    if (!isMergeKey(key)) {
      if (keyName(layout.targets.get(key) ?? key) === step) return { key, value }
      continue
    }
    for (const source of value.kind === 'sequence' ? value.children : [value]) {
      const merged = entryOf(layout, source, step, seen)
      if (merged) return merged
    }
  }
  return undefined
}

/** The offsets of a node, without the white space and comments after it. */
export function spanOf(text: string, node: Node): { start: number; end: number } {
  const { kind, start, end, children } = node
  if (kind === 'alias') return { start, end: start + 1 + node.text.length }
  const last = kind === 'scalar' ? undefined : children.findLast((child) => child.kind !== 'empty')
  const isBlock = last && !/[\]}]/.test(text.charAt(end - 1))
  if (isBlock) return { start, end: spanOf(text, last).end }
  return { start, end: kind === 'empty' ? start : start + text.slice(start, end).trimEnd().length }
}

export function rangeOf({ text, positionOf }: Layout, node: Node): Range {
  // An empty node can lie past the last line break.
  const within = (offset: number): Position => positionOf(Math.min(offset, text.length - 1))
  const { start, end } = spanOf(text, node)
  return { start: within(start), end: within(end) }
}

const layouts = new WeakMap<Part, Layout | undefined>()

export function locateIn(document: Document, path: Readonly<Path>): Location | undefined {
  if ('problem' in document && document.ours) return undefined
  const { part } = document
  if (!layouts.has(part)) layouts.set(part, layoutOf(part))
  const layout = layouts.get(part)
  if (!layout) return undefined
  let entry: Entry = { value: layout.root }
  let depth = 0
  for (const step of path) {
    const next = entryOf(layout, entry.value, step)
    if (!next) break
    entry = next
    depth++
  }
  const key = entry.key && rangeOf(layout, entry.key)
  const value = key && entry.value.kind === 'empty' ? { start: key.end, end: key.end } : rangeOf(layout, entry.value)
  return { path: path.slice(0, depth), ...(key && { key }), value }
}

/** `document` is an index among `readDocuments`. Undefined if there is no such document, or it doesn't parse. */
export function locate(text: string, document: number, path: Readonly<Path>): Location | undefined {
  const found = readDocuments(text)[document]
  return found && locateIn(found, path)
}
