// Splits a file into documents and reads each as kubectl does.
import { byteLength, type Json } from '../values/json.ts'
import { construct } from './construct.ts'
import { Budget, LimitError, LIMITS, ReadError } from './limits.ts'
import { contentLine, cutAtSeparators, withoutMark, type Part } from './parts.ts'
import { linesBetween, positionOf } from './positions.ts'
import { readEntry } from './read-entry.ts'
import { JsonReader, OverflowError, UNEXPECTED_END } from './read-json.ts'
import { recallUsual } from './remembered.ts'
import { parseAsKubectl } from './syntax.ts'

export { withLineFeeds, withoutMark, type Part } from './parts.ts'

/** Why kubectl gives up. Lines and columns count from 1, in the whole text. */
export interface Problem {
  message: string
  line?: number
  column?: number
}

/** `isJson` says that kubectl took the text as JSON. `ours` marks a limit that kubectl doesn't have. */
type Reading = { value: Json; isJson?: boolean; repeatsKeys?: true } | { problem: Problem; ours?: boolean }

/** `line` is that of the first content, past any comments. */
export type Document = { line: number; part: Part } & Reading

/** How far kubectl looks for a brace, to tell JSON from YAML. */
const LOOKAHEAD = 4096

function failure(error: unknown, { text, firstLine }: Part, prefix = ''): Reading {
  if (!(error instanceof ReadError)) throw error
  const ours = error instanceof LimitError
  const position = positionOf(text, error.offset < text.length ? error.offset : text.trimEnd().length, firstLine)
  return { problem: { message: (ours ? '' : prefix) + error.message, ...position }, ...(ours && { ours }) }
}

function readPart(part: Part, budget: Budget, prefix: string): Reading {
  try {
    if (part.text.length > LIMITS.characters) throw new LimitError('characters', 0)
    const value = recallUsual(part, budget, readEntry)
    return value === undefined ? construct(parseAsKubectl(part.text), budget) : { value }
  } catch (error) {
    return failure(error, part, prefix)
  }
}

/** Reads the first document of a text, as kubectl reads a patch. */
export const readYaml = (text: string): Reading =>
  readPart({ text: withoutMark(text.toWellFormed()).replaceAll('\r\n', '\n'), firstLine: 1 }, new Budget(), '')

const documentOf = (part: Part, reading: Reading): Document => ({ line: contentLine(part), part, ...reading })

function* yamlDocuments(whole: Part, budget: Budget): Generator<Document, undefined> {
  for (const { part, badSeparator } of cutAtSeparators(whole)) {
    if (badSeparator) {
      const message = `invalid Yaml document separator: ${badSeparator.rest}`
      yield documentOf(part, { problem: { message, line: badSeparator.line, column: 1 } })
    } else yield documentOf(part, readPart(part, budget, 'error converting YAML to JSON: '))
  }
}

function jsonFailure(error: unknown, text: string, isAmbiguous: boolean): Reading {
  const whole = { text, firstLine: 1 }
  if (!(error instanceof ReadError)) throw error
  if (error.message === UNEXPECTED_END) return failure(new ReadError('unexpected EOF', error.offset), whole)
  return failure(error, whole, isAmbiguous ? `json: offset ${byteLength(text.slice(0, error.offset)) + 1}: ` : '')
}

/** JSON values in a row. If the first or second isn't JSON, kubectl tries the rest as YAML. */
function* jsonDocuments(text: string, budget: Budget): Generator<Document> {
  const reader = new JsonReader(text, budget)
  let start = 0
  let firstLine = 1
  for (let count = 0; reader.peek() !== undefined; count++) {
    try {
      const value = reader.value()
      yield documentOf({ text: text.slice(start, reader.offset), firstLine }, { value, isJson: true })
    } catch (error) {
      const blanks = /^[ \t\r]*\n?/.exec(text.slice(start))?.[0] ?? ''
      const rest = { text: text.slice(start + blanks.length), firstLine: firstLine + Number(blanks.endsWith('\n')) }
      const isAmbiguous = count <= 1 && !(error instanceof LimitError || error instanceof OverflowError)
      const asYaml = isAmbiguous ? yamlDocuments(rest, budget) : undefined
      const first = asYaml?.next().value
      yield first && ('value' in first || first.ours) ? first : documentOf(rest, jsonFailure(error, text, isAmbiguous))
      return yield* asYaml ?? []
    }
    firstLine += linesBetween(text, start, reader.offset)
    start = reader.offset
  }
}

function readWithinLimits(written: string): Document[] {
  const whole = { text: withoutMark(written), firstLine: 1 }
  if (written.length > LIMITS.characters) return [documentOf(whole, failure(new LimitError('characters', 0), whole))]
  const text = whole.text.toWellFormed()
  const isJson = text.slice(0, LOOKAHEAD).trimStart().startsWith('{')
  const documents: Document[] = []
  let count = 0
  for (const document of isJson ? jsonDocuments(text, new Budget()) : yamlDocuments({ ...whole, text }, new Budget())) {
    if ('problem' in document && document.ours) return [document]
    if (++count > LIMITS.documents)
      return [documentOf(document.part, failure(new LimitError('documents', 0), document.part))]
    if (!('value' in document) || document.value !== null) documents.push(document)
  }
  return documents
}

const MOST_TEXTS = 6
const MOST_CHARACTERS = 4_000_000

/** Hints and places ask about a few texts again and again. The most recently used come first. */
let recent: { text: string; documents: Document[] }[] = []

/**
 * Empty documents are left out. Past one of our limits, that problem is the only entry.
 * The result is shared, so it must never be changed.
 */
export function readDocuments(text: string): Document[] {
  const reading = recent.find((one) => one.text === text) ?? { text, documents: readWithinLimits(text) }
  const kept = [reading]
  let characters = 0
  for (const other of recent.filter((one) => one !== reading)) {
    characters += other.text.length
    if (characters <= MOST_CHARACTERS && kept.length < MOST_TEXTS) kept.push(other)
  }
  recent = kept
  return reading.documents
}
