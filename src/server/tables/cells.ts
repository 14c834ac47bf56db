// Columns and texts that the tables of several kinds share.
import type { Labels } from '../../checks/labels.ts'
import type { KubeObject } from '../../kinds/kind.ts'
import { sortedKeys } from '../../values/json.ts'
import type { Column, TableContext } from './table.ts'

export const NONE = '<none>'
export const UNSET = '<unset>'
export const UNKNOWN = '<unknown>'

export const column = <T>(name: string, cell: Column<T>['cell']): Column<T> => ({ name, cell })
export const wide = <T>(name: string, cell: Column<T>['cell']): Column<T> => ({ name, cell, wide: true })
export const since = <T>(minor: number, newer: Column<T>): Column<T> => ({ ...newer, since: minor })
export const through = <T>(minor: number, older: Column<T>): Column<T> => ({ ...older, through: minor })

const [MINUTE, HOUR, DAY, YEAR] = [60, 3600, 86_400, 365 * 86_400]
const SECONDS_IN = { s: 1, m: MINUTE, h: HOUR, d: DAY, y: YEAR }
type Unit = keyof typeof SECONDS_IN

/** The longer a span is, the coarser its units. */
const UNITS: { below: number; main: Unit; rest?: Unit }[] = [
  { below: 2 * MINUTE, main: 's' },
  { below: 10 * MINUTE, main: 'm', rest: 's' },
  { below: 3 * HOUR, main: 'm' },
  { below: 8 * HOUR, main: 'h', rest: 'm' },
  { below: 2 * DAY, main: 'h' },
  { below: 8 * DAY, main: 'd', rest: 'h' },
  { below: 2 * YEAR, main: 'd' },
  { below: 8 * YEAR, main: 'y', rest: 'd' },
  { below: Infinity, main: 'y' },
]

/** `5m30s` */
export function spanText(milliseconds: number): string {
  const seconds = Math.trunc(milliseconds / 1000)
  const units = UNITS.find(({ below }) => seconds < below)
  if (!units || seconds < -1) return '<invalid>'
  const { main, rest } = units
  const remainder = rest ? Math.floor((seconds % SECONDS_IN[main]) / SECONDS_IN[rest]) : 0
  return `${Math.max(0, Math.floor(seconds / SECONDS_IN[main]))}${main}${remainder > 0 ? `${remainder}${rest}` : ''}`
}

export const ageText = (time: string | undefined, { now }: TableContext): string =>
  time ? spanText(now - Date.parse(time)) : UNKNOWN

export const NAME: Column<KubeObject> = column('Name', ({ metadata }) => metadata.name)
export const AGE: Column<KubeObject> = column('Age', ({ metadata }, context) =>
  ageText(metadata.creationTimestamp, context),
)

export const labelsText = (labels: Labels | undefined): string =>
  sortedKeys(labels)
    .map((key) => `${key}=${labels?.[key]}`)
    .join(',') || NONE

const MOST_SHOWN = 3

/** `a,b,c + 2 more...` */
export const shortList = (items: string[]): string =>
  items.slice(0, MOST_SHOWN).join(',') + (items.length > MOST_SHOWN ? ` + ${items.length - MOST_SHOWN} more...` : '')

export const hasCondition = (conditions: { type: string; status: string }[] | undefined, wanted: string): boolean =>
  (conditions ?? []).some(({ type, status }) => type === wanted && status === 'True')
