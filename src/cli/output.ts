// The formats of `-o`.
import type { Write } from '../engine/write.ts'
import { lineDiff, type DiffLine } from '../explain/line-diff.ts'
import { jsonText, plainText } from '../values/go-text.ts'
import { isEmpty, sortedKeys, type Json, type JsonObject } from '../values/json.ts'
import { valueAt } from '../values/path.ts'
import { withMetadata } from '../clients/kubectl/simple-verbs.ts'
import { typeLabel } from '../clients/kubectl/terminal.ts'
import { printYaml } from '../yaml/print.ts'

export const DATA_FORMATS = ['yaml', 'json'] as const
export const WRITE_FORMATS = [...DATA_FORMATS, 'diff', 'name'] as const

const CONTEXT_LINES = 3
const SIGNS = { same: ' ', added: '+', removed: '-' }

/** As kubectl indents it, with 64-bit integers exact. */
function indentedJson(value: Json | undefined, indent = '\n'): string {
  if (typeof value !== 'object' || value === null || isEmpty(value)) return jsonText(value)
  const deeper = `${indent}    `
  if (Array.isArray(value)) return `[${value.map((item) => deeper + indentedJson(item, deeper)).join(',')}${indent}]`
  return `{${sortedKeys(value)
    .map((key) => `${deeper}${jsonText(key)}: ${indentedJson(value[key], deeper)}`)
    .join(',')}${indent}}`
}

export const dataText = (value: object, format: (typeof DATA_FORMATS)[number]): string =>
  format === 'yaml' ? printYaml(value as Json) : indentedJson(value as Json)

function hunkText(hunk: DiffLine[]): string {
  const range = (side: 'before' | 'after'): string => {
    const numbers = hunk.flatMap((line) => line[side] ?? [])
    return `${numbers[0] ?? 0},${numbers.length}`
  }
  return `@@ -${range('before')} +${range('after')} @@\n${hunk.map(({ change, text }) => `${SIGNS[change]}${text}\n`).join('')}`
}

function unifiedDiff(name: string, before: JsonObject | null, after: JsonObject | null): string {
  const lines = lineDiff(before ? printYaml(before) : '', after ? printYaml(after) : '')
  const spans: { from: number; to: number }[] = []
  for (const [at, { change }] of lines.entries()) {
    if (change === 'same') continue
    const [from, to, last] = [Math.max(0, at - CONTEXT_LINES), at + CONTEXT_LINES + 1, spans.at(-1)]
    if (last && from <= last.to) last.to = to
    else spans.push({ from, to })
  }
  const hunks = spans.map(({ from, to }) => hunkText(lines.slice(from, to)))
  return hunks.length > 0 ? `--- existing/${name}\n+++ result/${name}\n${hunks.join('')}` : ''
}

const nameOf = ({ address, current }: Write): string =>
  `${typeLabel(address!.resource)}/${plainText(valueAt(current, ['metadata', 'name']) ?? address!.name)}`

/** Of accepted writes. Several objects make a List. */
export function writesText(
  writes: Write[],
  format: (typeof WRITE_FORMATS)[number],
  showsManagedFields = false,
): string {
  const shown = (object: JsonObject | null): JsonObject | null =>
    object && !showsManagedFields ? withMetadata(object, { managedFields: undefined }) : object
  if (format === 'name') return writes.map(nameOf).join('\n')
  if (format === 'diff')
    return writes.map((write) => unifiedDiff(nameOf(write), shown(write.existing), shown(write.current))).join('')
  const items = writes.map(({ current }) => shown(current)).filter((object) => object !== null)
  if (items.length === 0) return ''
  return dataText(items.length === 1 ? items[0]! : { apiVersion: 'v1', kind: 'List', metadata: {}, items }, format)
}
