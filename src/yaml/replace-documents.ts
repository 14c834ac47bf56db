import type { Json } from '../values/json.ts'
import type { Document } from './documents.ts'
import { linesBetween } from './positions.ts'
import { printYaml } from './print.ts'

/**
 * The text with some of its documents printed anew. Those for which `replacementOf` gives nothing stay as they are
 * written, as do the comments between documents.
 */
export function replaceDocuments(
  text: string,
  documents: Document[],
  replacementOf: (document: Document, index: number) => Json | undefined,
): string {
  const printed = documents.map((document, index) => {
    const replacement = replacementOf(document, index)
    return replacement === undefined ? undefined : printYaml(replacement)
  })
  if (printed.every((replacement) => replacement === undefined)) return text
  // JSON values follow each other with no separator, and may share a line.
  if (documents.some((document) => 'value' in document && document.isJson))
    return documents.map(({ part }, index) => printed[index] ?? `${part.text.trim()}\n`).join('---\n')

  const lines = text.split(/(?<=\n)/)
  const pieces: string[] = []
  let copiedLines = 0
  for (const [index, { line, part }] of documents.entries()) {
    const replacement = printed[index]
    if (replacement === undefined) continue
    pieces.push(lines.slice(copiedLines, line - 1).join(''), replacement)
    copiedLines = part.firstLine - 1 + linesBetween(part.text, 0, Infinity)
  }
  return pieces.join('') + lines.slice(copiedLines).join('')
}
