// `-o kyaml`: YAML in flow style, with every text in quotes.
import { childShape, type Shape } from '../../../../schema/shape.ts'
import { jsonText } from '../../../../values/go-text.ts'
import { isEmpty, type Json, type JsonObject } from '../../../../values/json.ts'
import { keysOf } from './json.ts'

const PLAIN_KEY = /^[\p{L}\p{N}_](?:[\p{L}\p{N}_./-]*[\p{L}\p{N}_])?$/u
/** Keys that a YAML reader would take for something other than text. */
const AMBIGUOUS_KEY =
  /^(?:y|n|t|f|yes|no|on|off|true|false|null|nan|inf|infinity|[\d_]+(?:\.\d*)?(?:e-?\d+)?|0x[\da-f]+|0o[0-7]+|0b[01]+|\d{4}-\d\d?-\d\d?)$/i
const ESCAPES: Record<string, string> = {
  '"': '\\"',
  '\\': '\\\\',
  '\n': '\\n',
  '\r': '\\r',
  '\0': '\\0',
  '\x07': '\\a',
  '\b': '\\b',
  '\f': '\\f',
  '\v': '\\v',
  '\x1b': '\\e',
}

const escaped = (text: string): string =>
  text.replace(
    /["\\]|[^\P{Cc}\t]/gu,
    (character) => ESCAPES[character] ?? `\\x${character.charCodeAt(0).toString(16).padStart(2, '0')}`,
  )

/** A text of several lines is folded after each line break. A backslash keeps the space that starts a line. */
function quoted(text: string, indent: string): string {
  if (!text.includes('\n')) return `"${escaped(text)}"`
  const lines = text
    .split(/(?<=\n)/)
    .map((line) => `${indent}  ${/^[ \t]/.test(line) ? '\\' : ' '}${escaped(line)}\\\n`)
  return `"\\\n${lines.join('')}${indent}  "`
}

function write(value: Json, shape: Shape | undefined, indent: string): string {
  if (typeof value === 'string') return quoted(value, indent)
  if (typeof value !== 'object' || value === null || isEmpty(value)) return jsonText(value)
  const deeper = `${indent}  `
  if (!Array.isArray(value)) {
    const keyText = (key: string): string =>
      PLAIN_KEY.test(key) && !AMBIGUOUS_KEY.test(key) ? key : `"${escaped(key)}"`
    const entries = keysOf(value, shape).map(
      (key) => `${deeper}${keyText(key)}: ${write(value[key] ?? null, childShape(shape, key), deeper)},\n`,
    )
    return `{\n${entries.join('')}${indent}}`
  }
  const itemShape = childShape(shape, 0)
  // Maps and lists share their brackets' lines with the list around them.
  if (value.every((item) => typeof item === 'object' && item !== null))
    return `[${value.map((item) => write(item, itemShape, indent)).join(', ')}]`
  return `[\n${value.map((item) => `${deeper}${write(item, itemShape, deeper)},\n`).join('')}${indent}]`
}

export const printKyaml = (object: JsonObject, shape?: Shape): string => `---\n${write(object, shape, '')}\n`
