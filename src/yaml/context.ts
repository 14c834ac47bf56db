// What kubectl's syntax errors depend on: where a node stands, and how far its first token reaches.
import { ReadError } from './limits.ts'
import { linesBetween, lineStart } from './positions.ts'
import { contentStart, isFlow, type Node } from './tree.ts'

export const columnOf = (text: string, offset: number): number => offset - lineStart(text, offset)

/** Whether the character at an offset is a `-`, `?` or `:` that white space follows. */
export const isIndicator = (text: string, offset: number, character: string): boolean =>
  text[offset] === character && /\s/.test(text[offset + 1] ?? ' ')

const located = (line: number, message: string, offset: number): ReadError =>
  new ReadError(`yaml: ${line > 0 ? `line ${line}: ` : ''}${message}`, offset)

/** For a fault within a token. kubectl names the line where it noticed, unless that is the first. */
export function tokenError(text: string, message: string, offset: number, noticedAt = offset): ReadError {
  const before = linesBetween(text, 0, noticedAt)
  return located(before && before + 1, message, offset)
}

/** For a token out of place. kubectl names the line before the one where it noticed. */
export function orderError(text: string, message: string, offset: number, noticedAt = offset): ReadError {
  // The end of a patch counts as a line of its own, even with no line break before it.
  const isPastLastLine = noticedAt >= text.length && !text.endsWith('\n')
  return located(linesBetween(text, 0, noticedAt) + Number(isPastLastLine), message, offset)
}

/** The collections that had begun before an offset, from the innermost out. */
function* around(text: string, innermost: Node | undefined, offset: number): Generator<Node> {
  for (let node = innermost, before = offset; node; node = node.parent) {
    const start = contentStart(text, node)
    // js-yaml opens a node twice when it first tries it as a key.
    if (start >= before || (node.children.length === 0 && /["'|>]/.test(text.charAt(start)) && node === innermost))
      continue
    yield node
    before = node.start
  }
}

export interface Context {
  /** The innermost `[…]` or `{…}`. */
  flow?: Node
  /** The innermost mapping or list in block style. */
  block?: Node
  /** The column of `block`, or -1. */
  indent: number
}

export function contextOf(text: string, innermost: Node | undefined, offset: number): Context {
  let flow: Node | undefined
  for (const node of around(text, innermost, offset)) {
    if (isFlow(text, node)) flow ??= node
    else {
      const start = contentStart(text, node)
      // An anchor on the same line belongs to the first key, and the mapping starts with it.
      const indent = columnOf(
        text,
        Math.max(node.start, lineStart(text, start) + text.slice(lineStart(text, start), start + 1).search(/\S/)),
      )
      return { flow, block: node, indent }
    }
  }
  return { flow, indent: -1 }
}
