// Cuts an expression into tokens.

export interface Token {
  /** `unreadable` stands where no token can start, and ends the list as `end` does. */
  kind: 'name' | 'quotedName' | 'number' | 'text' | 'symbol' | 'unreadable' | 'end'
  text: string
  start: number
  end: number
}

const ESCAPE = String.raw`\\(?:[abfnrtv"'\\?\x60]|[0-3][0-7]{2}|[xX][\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8})`
const quotedBy = (mark: string): string =>
  String.raw`${mark}{3}(?:${ESCAPE}|[^\\])*?${mark}{3}|${mark}(?:${ESCAPE}|[^${mark}\\\n\r])*${mark}`
const rawBy = (mark: string): string => String.raw`${mark}{3}[^]*?${mark}{3}|${mark}[^${mark}\n\r]*${mark}`

/** The first that matches wins. */
const PATTERNS: { kind: Token['kind']; pattern: RegExp }[] = [
  {
    kind: 'text',
    pattern: new RegExp(`[bB]?(?:[rR](?:${rawBy('"')}|${rawBy("'")})|${quotedBy('"')}|${quotedBy("'")})`, 'y'),
  },
  { kind: 'number', pattern: /0x[\da-fA-F]+[uU]?|\d*\.\d+(?:[eE][+-]?\d+)?|\d+(?:[eE][+-]?\d+|[uU])?/y },
  { kind: 'symbol', pattern: /[=!<>]=|&&|\|\||[-+*/%<>!?:.,()[\]{}]|(?:true|false|null|in)\b/y },
  { kind: 'name', pattern: /[A-Za-z_]\w*/y },
  { kind: 'quotedName', pattern: /`[\w./ -]+`/y },
]
const GAP = /(?:[ \t\r\n\f]+|\/\/[^\n]*)*/y

function matchAt(pattern: RegExp, source: string, start: number): string {
  pattern.lastIndex = start
  return pattern.exec(source)?.[0] ?? ''
}

/** The server quotes all that it read before it gave up. */
const UNREADABLE = new RegExp(String.raw`["'](?:${ESCAPE}|[^\\\n\r])*(?:\\[^]?|[\n\r])?|[=&|\x60][^]?|[^]`, 'yu')

function tokenAt(source: string, start: number): Token {
  if (start >= source.length) return { kind: 'end', text: '<EOF>', start, end: start }
  for (const { kind, pattern } of PATTERNS) {
    const text = matchAt(pattern, source, start)
    if (text !== '') return { kind, text, start, end: start + text.length }
  }
  const text = matchAt(UNREADABLE, source, start)
  return { kind: 'unreadable', text, start, end: start + text.length }
}

/** A cursor over the tokens of one source. It never moves past the last. */
export class Tokens {
  readonly #tokens: Token[] = []
  readonly #last: Token
  #index = 0

  constructor(source: string) {
    let token = tokenAt(source, matchAt(GAP, source, 0).length)
    while (token.kind !== 'end' && token.kind !== 'unreadable') {
      this.#tokens.push(token)
      token = tokenAt(source, token.end + matchAt(GAP, source, token.end).length)
    }
    this.#last = token
  }

  peek(ahead = 0): Token {
    return this.#tokens[this.#index + ahead] ?? this.#last
  }

  next(): Token {
    const token = this.peek()
    this.#index++
    return token
  }

  /** Where the last token that was read ends. */
  get end(): number {
    return this.peek(-1).end
  }

  isAt(symbol: string, ahead = 0): boolean {
    const { kind, text } = this.peek(ahead)
    return kind === 'symbol' && text === symbol
  }

  /** Reads the symbol if it comes next. */
  take(symbol: string): Token | undefined {
    return this.isAt(symbol) ? this.next() : undefined
  }
}

const RESERVED = new Set(
  'true false null in as break const continue else for function if import let loop package namespace return var void while'.split(
    ' ',
  ),
)

export const isReserved = (name: string): boolean => RESERVED.has(name)
