// Where js-yaml stops, kubectl stops too. This finds the words and the line that kubectl would give.
import { columnOf, contextOf, isIndicator, orderError, tokenError, type Context } from './context.ts'
import { ReadError } from './limits.ts'
import { lineEnd, lineStart, skipSpace } from './positions.ts'
import { scanToken } from './tokens.ts'
import { contentStart, isFlow, type Failure, type Node } from './tree.ts'

export const NO_COLON = "could not find expected ':'"
const NOT_ALLOWED: Record<string, string> = {
  ':': 'mapping values',
  '-': 'block sequence entries',
  '?': 'mapping keys',
}

/** Whether only indentation and dashes stand before an offset on its line. */
export const startsEntry = (text: string, offset: number): boolean =>
  !/[^-?: ]|[-?:](?! )/.test(text.slice(lineStart(text, offset), offset))

/** A token stands where a key must. If no colon follows on its line, kubectl notices once it has left that line. */
function missingColon(text: string, key: number, context: Context): ReadError | undefined {
  const end = lineEnd(text, key)
  let at = key
  let depth = 0
  while (at <= end && at < text.length) {
    const start = skipSpace(text, at)
    if (start > end && (/[-?:,\]}]/.test(text[start] ?? ',') || text[at] === '#')) {
      at = start
      break
    }
    if (depth === 0 && isIndicator(text, start, ':')) return undefined
    if (depth === 0 && start > key && isIndicator(text, start, '-')) return misplaced(text, start, context)
    depth = Math.max(0, depth + Number('[{'.includes(text.charAt(start))) - Number(']}'.includes(text.charAt(start))))
    const scanned = scanToken(text, start, depth > 0 ? { ...context, flow: context.block } : context)
    if (scanned instanceof ReadError) return scanned
    at = Math.max(scanned, start + 1)
  }
  // The end of a patch counts as a line of its own, even with no line break before it.
  const ended = at >= text.length && !text.endsWith('\n') ? `${text}\n` : text
  return tokenError(ended, NO_COLON, key, ended === text ? at : ended.length)
}

/** Whether a value could start at an offset, to judge by the token before it. */
function expectsContent(text: string, offset: number, { flow, block }: Context): boolean {
  const from = (flow ?? block)?.start ?? 0
  const before = text
    .slice(from, offset)
    .replace(/(?<!\S)#.*/g, (comment) => ' '.repeat(comment.length))
    .trimEnd()
  if (flow)
    return /[[{,]/.test(before.slice(-1)) || (before.endsWith(':') && /\s/.test(text.charAt(from + before.length)))
  return before === '' || before === '---' || /:$|\s-$|^-$/.test(before.slice(-2))
}

/** A token that the collection around it has no place for. Undefined after the root, where kubectl reads no further. */
export function misplaced(text: string, offset: number, context: Context): ReadError | undefined {
  const { flow, block, indent } = context
  const scanned = scanToken(text, offset, context)
  if (scanned instanceof ReadError) return scanned
  if (flow) {
    const opening = contentStart(text, flow)
    const closing = text[opening] === '[' ? ']' : '}'
    const expected = expectsContent(text, offset, context) ? 'node content' : `',' or '${closing}'`
    return orderError(text, `did not find expected ${expected}`, offset === text.length ? opening : offset, offset)
  }
  const first = text.charAt(offset)
  if (first in NOT_ALLOWED && isIndicator(text, offset, first) && !startsEntry(text, offset))
    return tokenError(text, `${NOT_ALLOWED[first]} are not allowed in this context`, offset)
  if (/[,\]}]/.test(first) && expectsContent(text, offset, context) && columnOf(text, offset) >= indent)
    return orderError(text, 'did not find expected node content', offset)
  if (!block) return undefined
  const isList = isIndicator(text, contentStart(text, block), '-')
  const outer = contextOf(text, block.parent, block.start)
  // A list at the column of its key has no end of its own, so the fault is the mapping's.
  const expected = isList && outer.indent !== indent ? "'-' indicator" : 'key'
  return orderError(text, `did not find expected ${expected}`, offset)
}

const mustBeKey = (text: string, offset: number, { flow, indent }: Context): boolean =>
  !flow && columnOf(text, offset) === indent && !/^([-?:]\s|[,\]}|>]|$)/.test(text.slice(offset, offset + 2))

/** The key that js-yaml was reading, if it stands where kubectl requires one. */
function requiredKey(text: string, inside: Node | undefined): { key: number; context: Context } | undefined {
  for (let node = inside; node?.parent; node = node.parent) {
    const context = contextOf(text, node.parent, node.start)
    if (context.flow) continue
    if (mustBeKey(text, node.start, context)) return { key: node.start, context }
    if (!isFlow(text, node) && node !== inside) return undefined
  }
  return undefined
}

/** js-yaml ends a block at a token that doesn't fit. For kubectl only a smaller indentation does. */
function stillOpen(text: string, inside: Node | undefined, root: Node | undefined, token: number): Node | undefined {
  let open = inside
  for (let node = inside ? inside.children.at(-1) : root; node; node = node.children.at(-1)) {
    if ((node.kind !== 'mapping' && node.kind !== 'sequence') || isFlow(text, node)) break
    if (contextOf(text, node, token).indent > columnOf(text, token)) break
    open = node
  }
  return open
}

/** kubectl's error for js-yaml's failure. Undefined if kubectl has read its whole document before that place. */
export function translate(
  text: string,
  { reason, offset, inside }: Failure,
  root: Node | undefined,
): ReadError | undefined {
  const key = inside?.children.at(-1)
  if (key && /a colon is missed|a multiline key|whitespace character is expected/.test(reason)) {
    const context = contextOf(text, inside, key.start)
    const isRequired = columnOf(text, key.start) === context.indent
    const error = isRequired ? missingColon(text, key.start, context) : misplaced(text, key.start, context)
    if (error) return error
  }
  if (
    inside &&
    /anchor|alias|tag (?!char)|quoted|escape|hexadecimal|identifier|line break is|block scalar/.test(reason)
  ) {
    const context = contextOf(text, inside.parent, inside.start)
    for (let at = inside.start; at <= offset && at < text.length;) {
      const scanned = scanToken(text, at, context)
      if (scanned instanceof ReadError) return scanned
      if (text[at] === '*' && reason.startsWith('unidentified'))
        return new ReadError(`yaml: unknown anchor '${/[\w-]+/.exec(text.slice(at, scanned))?.[0]}' referenced`, at)
      if (at > inside.start && /duplication|properties/.test(reason)) return misplaced(text, at, context)
      at = skipSpace(text, Math.max(scanned, at + 1))
    }
    if (reason.startsWith('undeclared')) return orderError(text, 'found undefined tag handle', inside.start)
    return tokenError(text, reason, offset)
  }
  if (/directive|YAML version/.test(reason)) {
    const scanned = scanToken(text, Math.max(0, text.search(/^%/m)), { indent: -1 })
    if (scanned instanceof ReadError) return scanned
    return orderError(text, 'did not find expected <document start>', offset)
  }
  const token = skipSpace(text, offset)
  const context = contextOf(text, stillOpen(text, inside, root, token), token)
  const required = requiredKey(text, inside) ?? (mustBeKey(text, token, context) ? { key: token, context } : undefined)
  return (required && missingColon(text, required.key, required.context)) ?? misplaced(text, token, context)
}
