// A manifest that was copied with its Markdown fence, or with a whole answer from a chat around it.
import { readDocuments } from '../../yaml/documents.ts'
import { hasContent, indentOf, joined, linesOf, type Line, type Mishap } from './mishap.ts'
import { shellPrompt } from './pasting.ts'

const FENCE = /^ *(?:`{3,}|~{3,}) *(\w*)[\w {}./=":-]*\r?$/
const YAML_LANGUAGE = /^(?:ya?ml|jsonc?)$/i
const NAMES_ITS_KIND = /^\W*kind\W?:|"kind":/m

interface Fence {
  row: number
  indent: number
  language: string
}

interface Block {
  language: string
  text: string
}

function fencesIn(lines: Line[], text: string): Fence[] {
  const fences = lines.flatMap((line, row) => {
    const language = line.isBlockText ? undefined : FENCE.exec(line.text)?.[1]
    return language === undefined ? [] : [{ row, language, indent: indentOf(line) }]
  })
  const firstContent = lines.find(hasContent)
  const margin = firstContent ? indentOf(firstContent) : 0
  if (fences.every(({ indent }) => indent <= margin)) return fences
  // An indented fence stands in a numbered list, unless it is part of a text in a sound manifest.
  const isSound = readDocuments(text).every(
    (document) => 'value' in document && NAMES_ITS_KIND.test(document.part.text),
  )
  return isSound && !/^\d+\. /m.test(text) ? fences.filter(({ indent }) => indent <= margin) : fences
}

/** The last block may lack its closing fence. */
function blocksBetween(fences: Fence[], lines: Line[]): Block[] {
  return fences.flatMap(({ row, indent, language }, at) => {
    if (at % 2 === 1) return []
    const inside = joined(lines.slice(row + 1, fences[at + 1]?.row))
    return [{ language, text: inside.replace(new RegExp(`^ {0,${indent}}`, 'gm'), '').replace(/\n?$/, '\n') }]
  })
}

const withoutShell = (text: string): string => shellPrompt(linesOf(text))?.repair?.submitted ?? text

/** The blocks that hold YAML, and not the command that applies it or what that prints. */
function manifestsAmong(blocks: Block[]): string[] {
  const preferences = [
    blocks.filter(({ language, text }) => YAML_LANGUAGE.test(language) || (!language && NAMES_ITS_KIND.test(text))),
    blocks.filter(({ text }) => NAMES_ITS_KIND.test(text)),
    blocks.length === 1 ? blocks : [],
  ]
  return (preferences.find(({ length }) => length > 0) ?? []).map(({ text }) => withoutShell(text))
}

export function fence(lines: Line[], text: string): Mishap | undefined {
  const fences = fencesIn(lines, text)
  const [first, second] = fences
  if (!first) return undefined
  const before = `${joined(lines.slice(0, first.row))}\n`
  const blocks = blocksBetween(fences, lines)
  const isClosingAlone = !second && first.language === '' && NAMES_ITS_KIND.test(before)
  const kept = manifestsAmong(isClosingAlone ? [{ language: 'yaml', text: before }, ...blocks] : blocks)
  const label = fences.length > 2 ? 'Keep only the fenced YAML' : 'Keep only what is fenced'
  const submitted = kept.join('---\n')
  return {
    message: 'This is a Markdown code fence, copied along with the manifest.',
    line: first.row + 1,
    column: first.indent + 1,
    repair: submitted.trim() === '' ? undefined : { label, submitted },
  }
}
