// From a path in an object to its place in the text that was submitted.
import type { Write } from '../engine/write.ts'
import { counterpart } from '../explain/differences.ts'
import { isObject, type Json } from '../values/json.ts'
import { pathText, valueAt, type Path } from '../values/path.ts'
import { locate } from '../yaml/locate.ts'
import { lineEnd } from '../yaml/positions.ts'
import type { Place } from './views.ts'

/** From a column to the end of its line. */
export function restOfLine(text: string, line: number, column = 1): Place {
  let start = 0
  let at = 1
  for (; at < line && lineEnd(text, start) < text.length - 1; at++) start = lineEnd(text, start) + 1
  const endColumn = text.slice(start, lineEnd(text, start)).trimEnd().length + 1
  return { line: at, column: column < endColumn ? column : 1, endLine: at, endColumn: Math.max(endColumn, 2) }
}

/** A short value is underlined with its key; of a block, or of the parent of a missing field, only the start. */
export function placeInText({ source, prunedFrom }: Write, text: string, path: Path): Place | undefined {
  const found = prunedFrom ? undefined : locate(text, source.document, [...source.path, ...path])
  if (!found) return undefined
  const { key, value } = found
  const { start } = key ?? value
  const end = value.end.line === start.line && value.end.column > start.column ? value.end : key?.end
  if (!end) return restOfLine(text, start.line, start.column)
  return { line: start.line, column: start.column, endLine: end.line, endColumn: end.column }
}

/** The last operation of a JSON patch that writes at, above or below a path. */
function operationAt(operations: Json[], path: Path): Path {
  const index = operations.findLastIndex((operation) => {
    const pointer = valueAt(operation, ['path'])
    const steps = typeof pointer === 'string' ? pointer.split('/').slice(1, path.length + 1) : ['']
    return steps.every((step, at) => step === '-' || step.replaceAll('~1', '/').replaceAll('~0', '~') === `${path[at]}`)
  })
  return index < 0 ? [] : [index]
}

/** From a path in the object as the server held it, whose lists a merge may have reordered, to one in the text. */
export function writtenPath(write: Write, path: Path): Path {
  const { submitted, attempted, current, accepted, address, existing } = write
  if (Array.isArray(submitted)) return operationAt(submitted, path)
  const held = accepted ? current : attempted
  if (!held || !existing) return path
  for (let length = path.length; length > 0; length--) {
    const written = counterpart(path.slice(0, length), held, submitted, address?.resource.shape)
    if (written) return written
  }
  return []
}

/** For a path in the object as the server held it. */
export const placeOfField = (write: Write, text: string, path: Path): Place | undefined =>
  placeInText(write, text, writtenPath(write, path))

/** For a field that the server names by its place in the merged object, and then drops. */
export function placeOfUnknownField(write: Write, text: string, field: string): Place | undefined {
  const { submitted, attempted, current, accepted, address, existing } = write
  const held = accepted ? current : attempted
  if (!held || !existing) return placeInText(write, text, pathOfText(field, submitted))
  const parent = pathOfText(field, held)
  const rest = field.slice(pathText(parent).length).replace(/^\./, '')
  if (Array.isArray(submitted)) return placeOfField(write, text, [...parent, rest])
  const written = counterpart(parent, held, submitted, address?.resource.shape)
  if (!written) return placeInText(write, text, pathOfText(field, submitted))
  return placeInText(write, text, [...written, ...pathOfText(rest, valueAt(submitted, written))])
}

/** Reads a field as the server names it (`spec.ports[0].name`, `metadata.labels[a.b]`) as far as the object has it. */
export function pathOfText(field: string, root: Json | undefined): Path {
  let rest = field
  const path: Path = []
  for (let value = root; rest !== ''; value = valueAt(value, path.slice(-1))) {
    rest = rest.replace(/^\./, '')
    const [bracketed = '', inside] = /^\[([^\]]*)\]/.exec(rest) ?? []
    if (Array.isArray(value) && /^\d+$/.test(inside ?? '')) path.push(Number(inside))
    else if (isObject(value)) {
      const leads = (key: string): boolean =>
        key !== '' && rest.startsWith(key) && /^$|[.[]/.test(rest[key.length] ?? '')
      const key = inside ?? Object.keys(value).filter(leads).sort().at(-1)
      if (key === undefined) break
      path.push(key)
    } else break
    rest = rest.slice(bracketed.length || `${path.at(-1)}`.length)
  }
  return path
}
