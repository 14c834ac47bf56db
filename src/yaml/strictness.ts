// What js-yaml reads and kubectl refuses.
import { contextOf, tokenError } from './context.ts'
import { ReadError } from './limits.ts'
import { skipSpace } from './positions.ts'
import { NO_SUCH_TOKEN, scanToken, TAB_IN_BLOCK_TEXT } from './tokens.ts'
import { misplaced, NO_COLON, startsEntry } from './translate-error.ts'
import { contentStart, isFlow, isMarkedAsKey, pairsOf, type Node } from './tree.ts'

const LONGEST_KEY = 1024
const CLOSERS = new Set<unknown>(['"', "'", ']', '}'])

/** Anchors, aliases, tags, escapes, and tabs in or just after a scalar. */
function tokenFault(text: string, node: Node, hasTabs: boolean): ReadError | undefined {
  const { kind, start, end } = node
  const content = contentStart(text, node)
  const first = text[content]
  const isSuspect =
    kind === 'alias' || (kind === 'scalar' && (hasTabs || (first === '"' && node.text.length !== end - content - 2)))
  if (content === start && !isSuspect) return undefined
  const context = contextOf(text, node.parent, start)
  for (let at = start; at < content || (at === content && isSuspect);) {
    const scanned = scanToken(text, at, context)
    if (scanned instanceof ReadError) return scanned
    at = skipSpace(text, Math.max(scanned, at + 1))
  }
  const isBlockText = kind === 'scalar' && (first === '|' || first === '>')
  return isBlockText && text[end] === '\t' ? tokenError(text, TAB_IN_BLOCK_TEXT, end) : undefined
}

/** Between brackets, `?` ends an unquoted text, and none starts with that or a colon. */
function flowFault(text: string, node: Node): ReadError | undefined {
  if (node.tag !== '?' || (node.text[0] !== ':' && !node.text.includes('?'))) return undefined
  const context = contextOf(text, node.parent, node.start)
  const offset = node.text[0] === ':' ? node.start : text.indexOf('?', node.start)
  return context.flow && misplaced(text, offset, context)
}

/** Between brackets too, a key and its colon must share a line. */
function splitKeyFault(text: string, node: Node): ReadError | undefined {
  const { start, end, parent } = node
  const colon = skipSpace(text, end)
  if (text[colon] !== ':' || !parent || !isFlow(text, parent) || node.kind === 'empty') return undefined
  if (!text.slice(start, colon).includes('\n') || isMarkedAsKey(text, node)) return undefined
  return misplaced(text, colon, contextOf(text, parent, start))
}

/** An anchor or a tag on a line before its node. */
function earlierPropertyFault(text: string, { earlierProperties }: Node): ReadError | undefined {
  const scanned = earlierProperties === undefined ? undefined : scanToken(text, earlierProperties, { indent: -1 })
  return scanned instanceof ReadError ? scanned : undefined
}

/** `before` is the value of the entry before the key. */
function keyFault(text: string, mapping: Node, key: Node, before: Node | undefined): ReadError | undefined {
  const isMissing = key.kind === 'empty' && key.anchor === null && key.tag === null
  // js-yaml lets a key share its line with an anchored key before it, or with the end of a value of several lines.
  const mayShareLine = before ? CLOSERS.has(text[before.end - 1]) : key.anchor !== null || key.tag !== null
  const isLong = key.end - key.start > LONGEST_KEY
  if (!isMissing && !mayShareLine && !isLong) return undefined
  if (isMarkedAsKey(text, key)) return undefined
  const sharesLine = mayShareLine && !isFlow(text, mapping) && !startsEntry(text, key.start)
  if (!isMissing && !sharesLine && !isLong) return undefined
  const context = contextOf(text, mapping, key.start)
  if (isLong && before && !context.flow) return tokenError(text, NO_COLON, key.start)
  if (sharesLine && context.flow) return undefined
  return misplaced(text, isMissing || (sharesLine && before) ? key.start : skipSpace(text, key.end), context)
}

/** A key that is missing, longer than 1,024 characters, or not the first thing on its line. */
function keysFault(text: string, node: Node): ReadError | undefined {
  let before: Node | undefined
  for (const { key, value } of pairsOf(node)) {
    const fault = keyFault(text, node, key, before)
    if (fault) return fault
    before = value
  }
  return undefined
}

/** A pair in a list that lacks its key, as in `[: a]`. */
function pairFault(text: string, list: Node): ReadError | undefined {
  if (list.kind !== 'sequence' || !isFlow(text, list)) return undefined
  const pair = list.children.find(
    (item) => item.kind === 'mapping' && text[item.start] === ':' && !isMarkedAsKey(text, item),
  )
  return pair && misplaced(text, pair.start, contextOf(text, list, pair.start))
}

/** A tab in the indentation or after a dash, unless it is part of a scalar or between brackets. */
function tabFault(
  text: string,
  nodes: Node[],
  limit: number,
  isInFlow: (offset: number) => boolean,
): ReadError | undefined {
  const spans = nodes
    .filter((node) => node.kind === 'scalar' || (node.kind !== 'empty' && isFlow(text, node)))
    .sort((a, b) => a.start - b.start)
  let next = 0
  let covered = 0
  for (const { index, 0: found } of text.matchAll(/^[-? ]*\t/gm)) {
    const tab = index + found.length - 1
    if (tab > limit) break
    for (let span = spans[next]; span && contentStart(text, span) <= tab; span = spans[++next]) {
      const { end, tag } = span
      if (end <= covered) continue
      covered = end
      // An unquoted text takes the white space after it, and tokenFault has checked that.
      while (tag === '?' && /[ \t\n]/.test(text[covered] ?? '')) covered++
    }
    const isIndentation = startsEntry(text, tab) || (/[-?]$/.test(text.charAt(tab - 1)) && startsEntry(text, tab - 1))
    if (tab >= covered && isIndentation && !isInFlow(tab)) return tokenError(text, NO_SUCH_TOKEN, tab)
  }
  return undefined
}

/** The first fault among the nodes that were read. `inside` is the node in which reading stopped, at `limit`. */
export function strictFault(text: string, nodes: Node[], limit: number, inside?: Node): ReadError | undefined {
  const hasTabs = text.includes('\t')
  let outerFlow = Infinity
  for (let node = inside; node; node = node.parent) if (isFlow(text, node)) outerFlow = node.start
  let first = hasTabs ? tabFault(text, nodes, limit, (offset) => offset > outerFlow) : undefined
  for (const node of nodes) {
    if (first && node.start > first.offset) continue
    const fault =
      tokenFault(text, node, hasTabs) ??
      earlierPropertyFault(text, node) ??
      flowFault(text, node) ??
      splitKeyFault(text, node) ??
      keysFault(text, node) ??
      pairFault(text, node)
    if (fault && (!first || fault.offset <= first.offset)) first = fault
  }
  return first
}
