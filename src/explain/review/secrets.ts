// Keeps a Secret's values out of what is said about it: messages and hints can quote them.
import type { Write } from '../../engine/write.ts'
import { isObject, type Json } from '../../values/json.ts'
import { valueAt, type Path } from '../../values/path.ts'
import { parts } from '../differences.ts'

export const HIDDEN = '(hidden)'

/** Generous, as it is also for texts that don't parse. */
const NAMES_A_SECRET = /kind\W{1,6}secret(?:list)?\b/i
const HARMLESS_KEYS = ['apiVersion', 'kind', 'metadata', 'type', 'immutable']
const HARMLESS_WORDS = ['data', 'stringData', 'type', 'immutable', 'base64', 'Opaque', 'Secret']

export const isSecret = ({ address }: Pick<Write, 'address'>): boolean => address?.resource.id === 'Secret'

/** Whether a field of a Secret may hold its values. A misspelt `stringData` does too. */
export const holdsValues = ([key]: Path): boolean => !HARMLESS_KEYS.includes(String(key))

function decoded(text: string): string {
  try {
    return new TextDecoder().decode(Uint8Array.from(atob(text), (character) => character.charCodeAt(0)))
  } catch {
    return ''
  }
}

const encoded = (text: string): string =>
  btoa(Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join(''))

/** Each value in every spelling that a message may have it in, the longest first. */
function spellingsIn(secrets: (Json | undefined)[]): string[] {
  const values = secrets
    .flatMap((secret) => [...parts(secret)])
    .flatMap(([path, value]) =>
      path.length > 0 && holdsValues(path) && typeof value !== 'object' ? [String(value)] : [],
    )
  const spellings = values
    .flatMap((value) => [value, decoded(value), encoded(value)])
    .flatMap((text) => [text, JSON.stringify(text).slice(1, -1)])
  return [...new Set(spellings)].filter((text) => text.trim() !== '').sort((one, other) => other.length - one.length)
}

/** A short value is hidden only where it stands as a word, or every `1` of a message would go. */
function withoutValue(text: string, value: string): string {
  if (value.length >= 6) return text.replaceAll(value, HIDDEN)
  const escaped = value.replace(/[.*+?^${}()|[\]\\]/g, '\\$&')
  return text.replace(new RegExp(`(?<![\\w.-])${escaped}(?![\\w-]|\\.\\w)`, 'g'), HIDDEN)
}

const wordsOf = (text: string): string[] => text.match(/[\p{L}\p{N}]+/gu) ?? []

function harmlessWordsOf(secret: Json | undefined): Set<string> {
  const names = ['name', 'namespace'].map((key) => valueAt(secret, ['metadata', key]))
  const keys = [...parts(secret)].filter(([path]) => path.length <= 2).map(([path]) => path.at(-1))
  const texts = [...names, ...keys, valueAt(secret, ['type'])].filter((text) => typeof text === 'string')
  return new Set([...HARMLESS_WORDS, ...texts.flatMap(wordsOf)])
}

/** For what a YAML reader says of a text: any part that it quotes may be a value. */
export function withoutQuotedText(message: string, documentText: string): string {
  if (!NAMES_A_SECRET.test(documentText)) return message
  return message.replace(/'[^]{2,}'|`[^]*`|(?<=invalid map key: |unsupported map key|separator: )[^]*/, HIDDEN)
}

export interface Censor {
  message(text: string): string
  /** A hint shortens and respells what it quotes, so there only the Secret's names and keys may stand in backticks. */
  hint(text: string): string
}

const OPEN: Censor = { message: (text) => text, hint: (text) => text }

const secretsIn = (value: Json | undefined): (Json | undefined)[] =>
  isObject(value) && Array.isArray(value.items) ? value.items : [value]

/** `documentText` is the document that the write came from. */
export function censorFor(write: Write, documentText: string): Censor {
  const { address, submitted, existing } = write
  if (address ? !isSecret(write) : !NAMES_A_SECRET.test(documentText)) return OPEN
  const spellings = spellingsIn([...secretsIn(submitted), existing])
  const harmless = harmlessWordsOf(submitted)
  const message = (text: string): string =>
    spellings.reduce(withoutValue, submitted === undefined ? withoutQuotedText(text, documentText) : text)
  const isHarmless = (quoted: string): boolean =>
    wordsOf(quoted).length > 0 && wordsOf(quoted).every((word) => harmless.has(word))
  return {
    message,
    hint: (text) => message(text.replace(/`[^`]*`/g, (quoted) => (isHarmless(quoted) ? quoted : HIDDEN))),
  }
}
