// Accepts and refuses a document's syntax as kubectl does.
import { ReadError } from './limits.ts'
import { strictFault } from './strictness.ts'
import { translate } from './translate-error.ts'
import { contentStart, parse, type Node } from './tree.ts'

// oxlint-disable-next-line no-control-regex
const CONTROL = /[\0-\x08\v\f\x0E-\x1F\x7F-\x84\x86-\x9F\uFFFE\uFFFF]/
const UNUSUAL = /[^\n -~]/

/** Unicode's line and paragraph separators end a line too, except between quotes. */
function withAllLineBreaks(written: string): string {
  const text = written.replace(/[\r\x85]/g, '\n')
  if (!/[\u2028\u2029]/.test(text)) return text
  const quoted = parse(text).finished.filter(
    (node) => node.kind === 'scalar' && /["']/.test(text.charAt(contentStart(text, node))),
  )
  let next = 0
  return text.replace(/[\u2028\u2029]/g, (separator, offset: number) => {
    while ((quoted[next]?.end ?? Infinity) <= offset) next++
    return (quoted[next]?.start ?? Infinity) < offset ? separator : '\n'
  })
}

/** js-yaml ends a last line that has no line break with one. */
function dropAddedLineBreak(text: string, nodes: Node[]): void {
  const last = nodes.findLast(({ kind }) => kind === 'scalar')
  if (last && last.end > text.length && /[|>]/.test(text.charAt(contentStart(text, last))))
    last.text = last.text.replace(/\n$/, '')
}

/** Throws a ReadError in kubectl's words. */
export function parseAsKubectl(written: string): Node {
  const isUsual = !UNUSUAL.test(written)
  const control = isUsual ? -1 : written.search(CONTROL)
  if (control !== -1) throw new ReadError('yaml: control characters are not allowed', control)
  const text = isUsual ? written : withAllLineBreaks(written)
  const { root, finished, failure } = parse(text)
  const strict = strictFault(text, finished, failure?.offset ?? root?.end ?? 0, failure?.inside)
  const translated = failure && translate(text, failure, root)
  // A bracket that is never closed is blamed where it opens, but noticed only at the end.
  const noticed =
    failure?.offset === text.length && /[[{]/.test(text.charAt(translated?.offset ?? 0)) ? Infinity : translated?.offset
  const error = strict && strict.offset <= (noticed ?? Infinity) ? strict : translated
  if (error) throw error
  if (!root) throw new ReadError(`yaml: ${failure?.reason}`, failure?.offset ?? 0)
  if (!text.endsWith('\n')) dropAddedLineBreak(text, finished)
  return root
}
