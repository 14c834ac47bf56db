// Tables as kubectl lays them out.
import type { Resource } from '../../../../kinds/kind.ts'
import type { Table } from '../../../../server/request.ts'
import { own, sortedKeys, type JsonObject } from '../../../../values/json.ts'
import { typeLabel } from '../../terminal.ts'
import { textAt, textsAt } from '../objects.ts'

const NARROWEST_COLUMN = 6
const GAP = 3

const widthOf = (text: string): number => Array.from(text).length

export function aligned(rows: string[][]): string {
  const widths: number[] = []
  for (const row of rows)
    for (const [at, cell] of row.entries()) widths[at] = Math.max(widths[at] ?? NARROWEST_COLUMN, widthOf(cell) + GAP)
  const padded = (cell: string, at: number, row: string[]): string =>
    at === row.length - 1 ? cell : cell + ' '.repeat((widths[at] ?? 0) - widthOf(cell))
  return rows.map((row) => `${row.map(padded).join('')}\n`).join('')
}

export interface TableOptions {
  isWide: boolean
  hasHeaders: boolean
  showsKind: boolean
  showsNamespace: boolean
  showsLabels: boolean
  labelColumns: string[]
}

export interface Row {
  object: JsonObject
  cells: string[]
}

/** The rows of one kind. */
export interface Section {
  resource: Resource
  columns: Table['columns']
  rows: Row[]
}

const firstLine = (cell: string): string => cell.replace(/[\f\n\r].*/s, '...')

export function sectionText({ resource, columns, rows }: Section, options: TableOptions): string {
  const { isWide, showsKind, showsLabels, labelColumns } = options
  const showsNamespace = options.showsNamespace && resource.namespaced
  const isShown = (_: unknown, at: number): boolean => isWide || !columns[at]?.wide
  const nameAt = columns.findIndex(({ name }) => name === 'Name')
  const headers = [
    ...(showsNamespace ? ['Namespace'] : []),
    ...columns.filter(isShown).map(({ name }) => name),
    ...labelColumns.map((key) => key.split('/').at(-1) ?? ''),
    ...(showsLabels ? ['Labels'] : []),
  ].map((header) => header.toUpperCase())
  const lines = rows.map(({ object, cells }) => {
    const labels = textsAt(object, 'metadata', 'labels')
    return [
      ...(showsNamespace ? [textAt(object, 'metadata', 'namespace')] : []),
      ...cells
        .map((cell, at) => (showsKind && at === nameAt ? `${typeLabel(resource)}/${cell}` : firstLine(cell)))
        .filter(isShown),
      ...labelColumns.map((key) => own(labels, key) ?? ''),
      ...(showsLabels
        ? [
            sortedKeys(labels)
              .map((key) => `${key}=${labels[key]}`)
              .join(',') || '<none>',
          ]
        : []),
    ]
  })
  return aligned(options.hasHeaders ? [headers, ...lines] : lines)
}
