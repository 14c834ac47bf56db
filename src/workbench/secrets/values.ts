// The values that were found in a scenario's Secrets, in each spelling that a copy of one may have.
import { jsonText } from '../../values/go-text.ts'

/** What takes a value's place where an empty text won't do. */
export const STAND_IN = 'blanked'

/** A shorter value, such as `admin` or `5432`, is as likely to be a name or a port as a copy. */
const SHORTEST_REPLACED = 6
const SHORTEST_REPORTED = 3
/** Manifests and commands need these words for themselves. */
const COMMON_WORD = /^(?:secret|password|default|generic|create|status|kubectl)$/i
const BASE64 = /^[A-Za-z\d+/\r\n]+={0,2}\s*$/
/** Inside a longer value, such as a configuration file: what a telling key is set to, a URL's password, a long token. */
const INNER_VALUES = [
  /(?:password|passwd|pwd|token|secret|key|auth)["']?[ \t]{0,9}[:=][ \t]{0,9}["']?([^\s"',;&]+)/gi,
  /:\/\/[^\s:/@]{0,200}:([^\s/@]{1,500})@/g,
  /(?<![\w+/=-])(?=[\w+/=-]{0,63}\d)([\w+/=-]{24,})/g,
]
/** A word that isn't a mapping's key. */
const WORD = /(?<![^\s"'`,:=@{[(])[^\s"'`,:=@{}[\]()]+(?=$|[\s"'`,:=@}\])])(?!["']?:(?:\s|$))/g

const toBase64 = (text: string): string =>
  btoa(Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join(''))

/** Undefined unless it is base64 of readable text. */
function fromBase64(text: string): string | undefined {
  if (!BASE64.test(text)) return undefined
  try {
    const bytes = Uint8Array.from(atob(text), (character) => character.charCodeAt(0))
    const decoded = new TextDecoder('utf-8', { fatal: true }).decode(bytes)
    return /[^\P{Cc}\t\r\n]/u.test(decoded) ? undefined : decoded
  } catch {
    return undefined
  }
}

const spellingsOf = (value: string): string[] => [
  value,
  value.replaceAll("'", "''"),
  JSON.stringify(value).slice(1, -1),
  jsonText(value).slice(1, -1),
  encodeURIComponent(value.toWellFormed()),
]

export class SecretValues {
  /** Each spelling with what takes its place, under its first characters. The longest come first. */
  readonly #byStart = new Map<string, { spelling: string; standIn: string }[]>()
  readonly #known = new Set<string>()
  readonly #short = new Set<string>()
  #count = 0

  add(written: string): void {
    const value = written.trim()
    if (value === '' || value === STAND_IN || this.#known.has(value)) return
    this.#known.add(value)
    const plain = fromBase64(value)?.trim()
    this.#addPlain(value)
    if (plain) this.add(plain)
    // YAML takes curly quotes for part of the value, and a copy has none.
    this.add(value.replace(/^[“‘"'](.*)[”’"']$/s, '$1'))
    for (const pattern of INNER_VALUES) for (const [, inner = ''] of value.matchAll(pattern)) this.add(inner)
  }

  #addPlain(value: string): void {
    // Different values get different stand-ins, each a valid name, so that what matched before still matches.
    const standIn = `${STAND_IN}${++this.#count}`
    const isShort = value.length < SHORTEST_REPLACED || COMMON_WORD.test(value)
    if (isShort && value.length >= SHORTEST_REPORTED && !/^(?:true|false)$/.test(value)) this.#short.add(value)
    if (!isShort) for (const spelling of spellingsOf(value)) this.#index(spelling, standIn)
    // `echo` without -n encodes a line break too.
    for (const encoded of [toBase64(value), toBase64(`${value}\n`)]) this.#index(encoded, toBase64(standIn))
  }

  #index(spelling: string, standIn: string): void {
    if (spelling.length < SHORTEST_REPLACED) return
    const start = spelling.slice(0, SHORTEST_REPLACED)
    const others = this.#byStart.get(start) ?? []
    if (others.some((other) => other.spelling === spelling)) return
    const shorter = others.findIndex((other) => other.spelling.length < spelling.length)
    others.splice(shorter < 0 ? others.length : shorter, 0, { spelling, standIn })
    this.#byStart.set(start, others)
  }

  /** Whether the whole text is one of the values, however short. */
  has(text: string): boolean {
    return this.#known.has(text.trim())
  }

  /** The text with a stand-in for each copy of a value. */
  replaceIn(text: string): string {
    if (this.#byStart.size === 0) return text
    let replaced = ''
    let copiedUpTo = 0
    for (let at = 0; at + SHORTEST_REPLACED <= text.length; at++) {
      const candidates = this.#byStart.get(text.slice(at, at + SHORTEST_REPLACED))
      const found = candidates?.find(({ spelling }) => text.startsWith(spelling, at))
      if (!found) continue
      replaced += text.slice(copiedUpTo, at) + found.standIn
      copiedUpTo = at + found.spelling.length
      at = copiedUpTo - 1
    }
    return replaced + text.slice(copiedUpTo)
  }

  /** Whether the text holds a value, or a word that equals one which was too short to replace. */
  occurIn(text: string): boolean {
    if (this.replaceIn(text) !== text) return true
    return this.#short.size > 0 && (text.match(WORD) ?? []).some((word) => this.#short.has(word))
  }
}
