// A short cut for the block style that nearly all manifests are written in, much quicker than the full reader.
// It knows indentation, simple keys and the commonest scalars. It hands any other value to the full reader, and gives up
// at the first doubt, so every fault and oddity is still the full reader's. usual.test.ts holds the two to one result.
import { put, type Json, type JsonObject } from '../values/json.ts'
import { construct } from './construct.ts'
import { ReadError, type Budget } from './limits.ts'
import { resolvePlain } from './scalars.ts'
import { parseAsKubectl } from './syntax.ts'

/** Tabs, control characters, and line breaks other than the line feed. */
const ODD_CHARACTER = /[^\n -~\u00a0-\u2027\u202a-\ufefe\uff00-\ufffd]/
const SPACES = / */y
const KEY = /(?:[A-Za-z_][\w./-]{0,500}|"[\w./-]{1,500}")(?=:[ \n])/y
/** Words with no indicator at their start, and neither `: ` nor ` #` within. */
const WORDS = /[\w/.$(][^\n:#]*(?:(?::(?![ \n])|(?<! )#)[^\n:#]*)*(?<! )(?=\n)/y
const QUOTED = /(?:"[^"\\\n]*"|'[^'\n]*')(?=\n)/y
/** After a dash: nothing on that line, or another dash. */
const ODD_ITEM = / +(?:[\n#]|-[ \n])/y
const LITERAL_HEADER = /\|-?\n/y
const DEEPEST = 100
/** Past this a line could overflow the stack of the patterns above. */
const LONGEST_LINE = 10_000

const giveUp = (): never => {
  throw new ReadError('not in the usual style', 0)
}

class UsualReader {
  /** The offset of the next content, and its column; -1 at the end of the text. */
  #at = 0
  #column = 0

  constructor(
    private readonly text: string,
    private readonly budget: Budget,
  ) {}

  document(): Json {
    this.#nextLine(this.text.startsWith('---\n') ? 4 : 0)
    if (this.#column !== 0) giveUp()
    return this.#mapping(0)
  }

  #match(pattern: RegExp, from: number): string | undefined {
    pattern.lastIndex = from
    return pattern.test(this.text) ? this.text.slice(from, pattern.lastIndex) : undefined
  }

  #indentAt(lineStart: number): number {
    SPACES.lastIndex = lineStart
    SPACES.test(this.text)
    return SPACES.lastIndex - lineStart
  }

  /** Moves to the first content at or after the start of a line. */
  #nextLine(from: number): void {
    let lineStart = from
    let indent = this.#indentAt(lineStart)
    while (this.text[lineStart + indent] === '\n' || this.text[lineStart + indent] === '#') {
      lineStart = this.text.indexOf('\n', lineStart) + 1
      indent = this.#indentAt(lineStart)
    }
    this.#at = lineStart + indent
    this.#column = this.#at < this.text.length ? indent : -1
  }

  #isAtItem(): boolean {
    return this.text.startsWith('- ', this.#at)
  }

  #mapping(depth: number): JsonObject {
    if (depth > DEEPEST) giveUp()
    this.budget.spend(0, depth, this.#at)
    const object: JsonObject = {}
    const column = this.#column
    while (this.#column === column) {
      const written = this.#match(KEY, this.#at) ?? giveUp()
      const key = written.startsWith('"') ? written.slice(1, -1) : resolvePlain(written)
      if (typeof key !== 'string') return giveUp()
      if (Object.hasOwn(object, key)) giveUp()
      this.budget.spend(key.length, depth, this.#at)
      put(object, key, this.#valueAfter(written.length + 1, depth + 1))
    }
    return this.#column > column ? giveUp() : object
  }

  #sequence(depth: number): Json[] {
    this.budget.spend(0, depth, this.#at)
    const items: Json[] = []
    const column = this.#column
    while (this.#column === column && this.#isAtItem()) {
      if (this.#match(ODD_ITEM, this.#at + 1) !== undefined) giveUp()
      if (this.#match(KEY, this.#at + 2) === undefined) items.push(this.#valueAfter(1, depth + 1))
      else {
        this.#at += 2
        this.#column += 2
        items.push(this.#mapping(depth + 1))
      }
    }
    return this.#column > column ? giveUp() : items
  }

  /** Reads the rest of an entry, whose key and colon, or whose dash, have this length. */
  #valueAfter(length: number, depth: number): Json {
    const entry = { start: this.#at, column: this.#column }
    const start = entry.start + length
    const value = this.text[start] === '\n' ? this.#valueBelow(start + 1, depth) : this.#scalar(start + 1, depth)
    return value === undefined ? this.#byFullReader(entry.start, entry.column, depth) : value
  }

  #scalar(start: number, depth: number): Json | undefined {
    const scalar = this.text[start] === '|' ? this.#literal(start) : (this.#quoted(start) ?? this.#plain(start))
    if (scalar !== undefined) this.budget.spend(`${scalar}`.length, depth, start)
    return scalar
  }

  #valueBelow(lineStart: number, depth: number): Json | undefined {
    const column = this.#column
    this.#nextLine(lineStart)
    if (this.#column >= column && this.#isAtItem()) return this.#sequence(depth)
    if (this.#column > column) return this.#match(KEY, this.#at) === undefined ? undefined : this.#mapping(depth)
    this.budget.spend(0, depth, lineStart)
    return null
  }

  #quoted(start: number): string | undefined {
    const quoted = this.#match(QUOTED, start)
    if (quoted === undefined) return undefined
    this.#nextLine(start + quoted.length + 1)
    return quoted.slice(1, -1)
  }

  /** Unquoted words, which may go on over further lines. Of numbers, only whole ones in their plainest form. */
  #plain(start: number): string | number | boolean | undefined {
    const column = this.#column
    const lines: string[] = []
    let at = start
    for (;;) {
      const end = this.text.indexOf('\n', at)
      const words = end - at > LONGEST_LINE ? undefined : this.#match(WORDS, at)
      if (words === undefined) return undefined
      lines.push(words)
      this.#nextLine(end + 1)
      if (this.#column <= column) break
      const isNextLine = this.#at === end + 1 + this.#column
      if (!isNextLine) return undefined
      at = this.#at
    }
    const written = lines.join(' ')
    const value = resolvePlain(written)
    if (typeof value === 'string' || typeof value === 'boolean') return value
    return typeof value === 'number' && Number.isSafeInteger(value) && `${value}` === written ? value : undefined
  }

  /** A `|` or `|-` block that starts with text, and has no line of spaces alone. */
  #literal(start: number): string | undefined {
    const header = this.#match(LITERAL_HEADER, start)
    if (header === undefined) return undefined
    let lineStart = start + header.length
    const indent = this.#indentAt(lineStart)
    if (indent <= this.#column) return undefined
    const lines: string[] = []
    for (;;) {
      const spaces = this.#indentAt(lineStart)
      const end = this.text.indexOf('\n', lineStart)
      if (spaces > 0 && lineStart + spaces === end) return undefined
      if (spaces < indent && end !== lineStart) break
      lines.push(this.text.slice(Math.min(lineStart + indent, end), end))
      lineStart = end + 1
    }
    while (lines.at(-1) === '') lines.pop()
    this.#nextLine(lineStart)
    return lines.join('\n') + (header === '|\n' ? '\n' : '')
  }

  /** An entry goes on for as long as the lines are blank or indented further. */
  #byFullReader(start: number, column: number, depth: number): Json {
    let end = this.text.indexOf('\n', start) + 1
    for (
      let indent = this.#indentAt(end);
      indent > column || this.text[end + indent] === '\n';
      indent = this.#indentAt(end)
    )
      end = this.text.indexOf('\n', end) + 1
    const { kind, children } = parseAsKubectl(' '.repeat(column) + this.text.slice(start, end))
    const node = children.length === (kind === 'mapping' ? 2 : 1) ? children.at(-1) : undefined
    const { value, repeatsKeys } = construct(node ?? giveUp(), this.budget, depth)
    this.#nextLine(end)
    return repeatsKeys ? giveUp() : value
  }
}

/** Nothing where the full reader must decide. The budget is then as it was. */
export function readUsual(text: string, budget: Budget): Json | undefined {
  if (!text.endsWith('\n') || ODD_CHARACTER.test(text)) return undefined
  return budget.attempt(() => new UsualReader(text, budget).document())
}
