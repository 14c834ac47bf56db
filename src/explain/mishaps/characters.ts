// Characters that an editor, a chat or a web page put in the place of the ones that YAML needs.
import { equal, type Json } from '../../values/json.ts'
import { readDocuments, type Problem } from '../../yaml/documents.ts'
import { positionOf } from '../../yaml/positions.ts'
import { firstMatch, replaced, type Line, type Mishap } from './mishap.ts'

const TABBED_INDENT = /^[- ]*\t[\t ]*/g
const ODD = '\\u00A0\\u2000-\\u200B\\u202F\\u2060\\u3000\\uFEFF'
/** In the indentation, after a dash or a colon, or at the end of a line. */
const ODD_SPACES = new RegExp(
  `(?=[${ODD}])(?:(?<=^[- \\t]{0,200})|(?<=: ?))[${ODD}][${ODD} ]*|(?<![${ODD}])[${ODD}]+(?=\\r?$)`,
  'g',
)
const CURLY_QUOTED =
  /(?=[“”„‘’])(?<=^[- ]{0,200}|: {1,9}|[[{,] ?)(?:[“”„][^“”„]*[“”]|[‘’][^‘’]*[‘’])(?=\s*(?:$|[,:\]}]))/g

function valuesOf(text: string): Json[] | undefined {
  const documents = readDocuments(text)
  const values = documents.flatMap((document) => ('value' in document ? [document.value] : []))
  return values.length === documents.length ? values : undefined
}

const expandTabs = (indent: string, width: number): string =>
  indent.split('\t').reduce((before, part) => before + ' '.repeat(width - (before.length % width)) + part)

export function tabs(lines: Line[], text: string): Mishap | undefined {
  if (!text.includes('\t')) return undefined
  const problems = readDocuments(text).flatMap((document) => ('problem' in document ? [document.problem] : []))
  const isAtTab = ({ line = 0, column = 0 }: Problem): boolean => lines[line - 1]?.text[column - 1] === '\t'
  const { line, column } = problems.find(isAtTab) ?? {}
  if (!line || !column) return undefined
  // Nothing says how wide a tab was meant to be, so the usual widths must agree where they give YAML at all.
  const readings = [2, 4, 8]
    .map((width) => replaced(lines, TABBED_INDENT, (indent) => expandTabs(indent, width)))
    .map((submitted) => ({ submitted, values: valuesOf(submitted) }))
    .filter(({ values }) => values)
  const [first] = readings
  const isCertain = first !== undefined && readings.every(({ values }) => equal(values, first.values))
  const repair = isCertain ? { label: 'Indent with spaces', submitted: first.submitted } : undefined
  return { message: 'This line is indented with a tab, and YAML allows only spaces there.', line, column, repair }
}

export function oddSpaces(lines: Line[]): Mishap | undefined {
  const place = firstMatch(lines, ODD_SPACES)
  if (!place) return undefined
  const code = lines[place.line - 1]?.text.charCodeAt(place.column - 1) ?? 0
  const invisible = /[\u200B\u2060\uFEFF]/g
  const name =
    code === 0xa0
      ? 'a non-breaking space'
      : String.fromCharCode(code).search(invisible) === 0
        ? 'an invisible character'
        : 'an unusual space'
  const submitted = replaced(lines, ODD_SPACES, (spaces) => ' '.repeat(spaces.replace(invisible, '').length))
  return {
    ...place,
    message: `This line has ${name} (U+${code.toString(16).toUpperCase().padStart(4, '0')}), as text copied from a web page or a chat often does. YAML takes it for a letter.`,
    repair: { label: 'Use ordinary spaces', submitted },
  }
}

function straightened(quoted: string): string {
  const inner = quoted.slice(1, -1)
  return /^[‘’]/.test(quoted) ? `'${inner.replaceAll("'", "''")}'` : `"${inner.replaceAll('"', '\\"')}"`
}

export function curlyQuotes(lines: Line[]): Mishap | undefined {
  const place = firstMatch(lines, CURLY_QUOTED)
  return (
    place && {
      ...place,
      message: 'These are curly quotes, which YAML takes as part of the text. Only straight ones quote.',
      repair: { label: 'Use straight quotes', submitted: replaced(lines, CURLY_QUOTED, straightened) },
    }
  )
}

/** kubectl cuts a file into documents at line feeds alone, and its YAML reader then stops at the first `---`. */
export function bareCarriageReturns(text: string): Mishap | undefined {
  const separator = /\r---[ \t]*(?:#.*)?[\r\n]|\n---[ \t]*\r(?!\n)/.exec(text)
  if (!separator) return undefined
  const { line } = positionOf(text, separator.index)
  return {
    message:
      'The lines end in a bare carriage return, as on an old Mac. kubectl finds no `---` among such lines, so it does not read the documents after the first.',
    line,
    column: 1,
    repair: { label: 'End the lines with line feeds', submitted: text.replace(/\r\n?/g, '\n') },
  }
}

export function replacementCharacter(_: Line[], text: string): Mishap | undefined {
  const offset = text.indexOf('\uFFFD')
  if (offset === -1) return undefined
  return {
    ...positionOf(text, offset),
    message:
      'This character (U+FFFD) stands for a byte that is not UTF-8, as in a file saved as Windows-1252. kubectl sends it in place of the letter, without a word. Save the file as UTF-8.',
  }
}
