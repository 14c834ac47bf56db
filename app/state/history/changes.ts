// Tells an edit from a change of view, and a keystroke from a larger edit.
import type { Scenario } from '../../../src/workbench/light.ts'
import { textChange } from './text-change.ts'

/** The keys of a view that an author sets. The others only say what the page shows. */
export const AUTHORED_VIEW_KEYS = ['setAside', 'predict']

/** An emoji is two characters long. */
const LONGEST_KEYSTROKE = 2

export interface Change {
  /** Such as `/steps/1/submitted`. */
  field: string
  before: unknown
  after: unknown
}

const isContainer = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null

function changesAt(field: string, before: unknown, after: unknown): Change[] {
  if (before === after) return []
  if (!isContainer(before) || !isContainer(after)) return [{ field, before, after }]
  const keys = new Set([...Object.keys(before), ...Object.keys(after)])
  return [...keys].flatMap((key) => changesAt(`${field}/${key}`, before[key], after[key]))
}

const authoredPart = ({ view, ...rest }: Scenario): object => ({
  ...rest,
  view: Object.fromEntries(AUTHORED_VIEW_KEYS.map((key) => [key, view?.[key]])),
})

/** Empty if only the view has changed. */
export const changesBetween = (before: Scenario, after: Scenario): Change[] =>
  changesAt('', authoredPart(before), authoredPart(after))

/** The field that was typed in, if the changes amount to one keystroke within a line. */
export function typedField([change, another]: Change[]): string | undefined {
  if (!change || another) return undefined
  const { field, before = '', after = '' } = change
  if (typeof before !== 'string' || typeof after !== 'string') return undefined
  const { start, end, inserted } = textChange(before, after)
  const isKeystroke = Math.max(end - start, inserted.length) <= LONGEST_KEYSTROKE && !inserted.includes('\n')
  return isKeystroke ? field : undefined
}
