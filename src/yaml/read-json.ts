// JSON as Go reads it: exact 64-bit integers, repeated keys noticed, and Go's words for a syntax error.
import { quote } from '../values/go-text.ts'
import { put, toInt64, type Json, type JsonObject } from '../values/json.ts'
import type { Path } from '../values/path.ts'
import { Budget, LimitError, LIMITS, ReadError } from './limits.ts'
import { afterJson, isInt64 } from './scalars.ts'

export const UNEXPECTED_END = 'unexpected end of JSON input'
// oxlint-disable-next-line no-control-regex
const STRING_STOP = /["\\\0-\x1f]/g
const LITERALS: Record<string, boolean | null> = { t: true, f: false, n: null }

const isDigit = (character = ''): boolean => character >= '0' && character <= '9'

/** Go names the first byte of the character, as if it were Latin-1. */
function characterText(character: string): string {
  if (character === "'" || character === '"') return character === '"' ? `'"'` : `'\\''`
  return `'${quote(String.fromCharCode(new TextEncoder().encode(character)[0] ?? 0)).slice(1, -1)}'`
}

/** The text is JSON, and holds a number that no float64 can. */
export class OverflowError extends ReadError {}

/** Reads values one after another. Its methods throw a ReadError. */
export class JsonReader {
  readonly repeatedKeys: Path[] = []
  readonly #path: Path = []

  constructor(
    readonly text: string,
    readonly budget: Budget,
    public offset = 0,
  ) {}

  /** The next character that isn't white space. */
  peek(): string | undefined {
    for (; ; this.offset++) {
      const character = this.text[this.offset]
      if (character !== ' ' && character !== '\n' && character !== '\t' && character !== '\r') return character
    }
  }

  unexpected(where: string): ReadError {
    const code = this.text.codePointAt(this.offset)
    if (code === undefined) return new ReadError(UNEXPECTED_END, this.offset)
    return new ReadError(`invalid character ${characterText(String.fromCodePoint(code))} ${where}`, this.offset)
  }

  value(): Json {
    const first = this.peek()
    this.budget.spend(0, this.#path.length, this.offset)
    if (first === '"') return this.#string()
    if (first === '{') return this.#object()
    if (first === '[') return this.#array()
    if (first === '-' || isDigit(first)) return this.#number()
    const value = LITERALS[first ?? '']
    if (value === undefined) throw this.unexpected('looking for beginning of value')
    const word = String(value)
    for (const letter of word) {
      if (this.text[this.offset] !== letter) throw this.unexpected(`in literal ${word} (expecting '${letter}')`)
      this.offset++
    }
    return value
  }

  #take(character: string): boolean {
    if (this.peek() !== character) return false
    this.offset++
    return true
  }

  #child(step: string | number): Json {
    this.#path.push(step)
    const value = this.value()
    this.#path.pop()
    return value
  }

  #object(): JsonObject {
    const object: JsonObject = {}
    this.offset++
    if (this.#take('}')) return object
    do {
      if (this.peek() !== '"') throw this.unexpected('looking for beginning of object key string')
      this.budget.spend(0, 0, this.offset)
      const key = this.#string()
      if (!this.#take(':')) throw this.unexpected('after object key')
      // The server names no more than 100.
      if (Object.hasOwn(object, key) && this.repeatedKeys.length < 100) this.repeatedKeys.push([...this.#path, key])
      put(object, key, this.#child(key))
    } while (this.#take(','))
    if (!this.#take('}')) throw this.unexpected('after object key:value pair')
    return object
  }

  #array(): Json[] {
    const items: Json[] = []
    this.offset++
    if (this.#take(']')) return items
    do items.push(this.#child(items.length))
    while (this.#take(','))
    if (!this.#take(']')) throw this.unexpected('after array element')
    return items
  }

  #string(): string {
    const { text, offset: start } = this
    for (let escaped = false; ; escaped = true) {
      STRING_STOP.lastIndex = this.offset + 1
      this.offset = STRING_STOP.test(text) ? STRING_STOP.lastIndex - 1 : text.length
      if (text[this.offset] === '"') {
        const end = this.offset++
        return escaped ? (JSON.parse(text.slice(start, end + 1)) as string).toWellFormed() : text.slice(start + 1, end)
      }
      if (text[this.offset] !== '\\') throw this.unexpected('in string literal')
      const escape = text[++this.offset]
      if (escape === undefined || !'"\\/bfnrtu'.includes(escape)) throw this.unexpected('in string escape code')
      for (let digit = 0; escape === 'u' && digit < 4; digit++)
        if (!/[\da-f]/i.test(text[++this.offset] ?? '')) throw this.unexpected('in \\u hexadecimal character escape')
    }
  }

  #digits(where: string): void {
    if (!isDigit(this.text[this.offset])) throw this.unexpected(where)
    while (isDigit(this.text[this.offset])) this.offset++
  }

  #skip(characters: string): boolean {
    if (!characters.includes(this.text[this.offset] ?? '\0')) return false
    this.offset++
    return true
  }

  #number(): Json {
    const start = this.offset
    this.#skip('-')
    if (!this.#skip('0')) this.#digits('in numeric literal')
    const integerEnd = this.offset
    if (this.#skip('.')) this.#digits('after decimal point in numeric literal')
    if (this.#skip('eE')) {
      this.#skip('+-')
      this.#digits('in exponent of numeric literal')
    }
    const written = this.text.slice(start, this.offset)
    const value = Number(written)
    if (!Number.isFinite(value))
      throw new OverflowError(`json: cannot unmarshal number ${written} into Go value of type float64`, start)
    const isLong = this.offset === integerEnd && !Number.isSafeInteger(value) && isInt64(BigInt(written))
    return isLong ? toInt64(BigInt(written)) : afterJson(value)
  }
}

/** Reads JSON text as the server does. `ours` marks a limit that the server doesn't have. */
export function readJson(text: string): { value: Json; repeatedKeys: Path[] } | { syntaxError: string; ours: boolean } {
  const reader = new JsonReader(text, new Budget())
  try {
    if (text.length > LIMITS.characters) throw new LimitError('characters', 0)
    const value = reader.value()
    if (reader.peek() !== undefined) throw reader.unexpected('after top-level value')
    return { value, repeatedKeys: reader.repeatedKeys }
  } catch (error) {
    if (error instanceof ReadError) return { syntaxError: error.message, ours: error instanceof LimitError }
    throw error
  }
}
