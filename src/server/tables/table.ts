// The rows that the server makes for `kubectl get`.
import type { Release } from '../../releases/release.ts'

export interface Table {
  /** A `wide` column shows only with `-o wide`. */
  columns: { name: string; wide: boolean }[]
  /** One for each object, in their order. */
  rows: string[][]
}

export interface TableContext {
  release: Release
  /** The cluster's time, in milliseconds. */
  now: number
}

export interface Column<T> {
  name: string
  wide?: true
  /** The first and the last release that have it, by minor version. */
  since?: number
  through?: number
  cell(object: T, context: TableContext): string | number | bigint | boolean | undefined
}
