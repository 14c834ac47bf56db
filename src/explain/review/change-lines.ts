// A field's change as lines of text, each of which starts with `+`, `-`, `~` or a space.
import { isObject, type Json } from '../../values/json.ts'
import { printYaml } from '../../yaml/print.ts'
import { lineDiff } from '../line-diff.ts'
import { HIDDEN } from './secrets.ts'
import type { FieldChange } from './types.ts'

const SIGNS = { added: '+', removed: '-', same: ' ' }
const LONGEST_INLINE = 160
const LONGEST_LINE = 400
const MOST_LINES = 60

const cut = (line: string): string =>
  line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE).toWellFormed()}…` : line

const isMultiline = (value: Json | undefined): value is string =>
  typeof value === 'string' && value.trimEnd().includes('\n')

/** Text is quoted only where it could pass for something else. */
function scalarText(text: string): string {
  const isPlain = text === HIDDEN || (!/[\s,[\]{}]/.test(text) && printYaml(text) === `${text}\n`)
  return isPlain ? text : JSON.stringify(text)
}

/** As YAML's flow style. */
function inline(value: Json | undefined): string {
  if (typeof value === 'string') return scalarText(value)
  if (Array.isArray(value)) return `[${value.map(inline).join(', ')}]`
  if (!isObject(value)) return String(value ?? null)
  return `{${Object.entries(value)
    .map(([key, item]) => `${scalarText(key)}: ${inline(item)}`)
    .join(', ')}}`
}

const isShort = (value: Json): boolean =>
  !isMultiline(value) && (typeof value !== 'object' || inline(value).length <= LONGEST_INLINE)

/** The field's text names a list's item already. */
function withoutName(field: string, value: Json): Json {
  if (!isObject(value)) return value
  const { name, ...rest } = value
  return typeof name === 'string' && field.endsWith(`[${name}]`) ? rest : value
}

const blockOf = (value: Json): string => (typeof value === 'string' ? value : printYaml(value))

/** The lines that differ, each run with the line above it. */
function differingLines(before: string, after: string): string[] {
  const lines = lineDiff(before, after)
  return lines
    .filter(({ change }, index) => change !== 'same' || (lines[index + 1]?.change ?? 'same') !== 'same')
    .map(({ change, text }) => `${SIGNS[change]}   ${text}`)
}

function allLines({ field, before, after, reordered }: FieldChange): string[] {
  if (before !== undefined && after !== undefined) {
    if (isShort(before) && isShort(after) && inline(before).length + inline(after).length <= LONGEST_LINE)
      return [`~ ${field}${reordered ? ' (order)' : ''}: ${inline(before)} → ${inline(after)}`]
    return [`~ ${field}:`, ...differingLines(blockOf(before), blockOf(after))]
  }
  const sign = before === undefined ? '+' : '-'
  const value = withoutName(field, before ?? after ?? null)
  if (isShort(value)) return [`${sign} ${field}: ${inline(value)}`]
  const lines = blockOf(value).trimEnd().split('\n')
  return [`${sign} ${field}:`, ...lines.map((line) => `${sign}   ${line}`)]
}

export function changeLines(change: FieldChange): string[] {
  const lines = allLines(change)
  const more = lines.length - MOST_LINES
  return (more > 1 ? [...lines.slice(0, MOST_LINES), `    … ${more} more lines`] : lines).map(cut)
}
