// What `review` and `upgrade` have to say, in a form that each output format prints its own way.
import { groupBy, objectName, type CheckedObject, type Note } from '../../workbench/review-entry.ts'

export interface Remark {
  label?: 'hint'
  text: string
}

export interface Entry {
  /** An object's name, or a few words. */
  title: string
  /** A word or two after the title. */
  tag?: string
  file?: string
  line?: number
  remarks?: Remark[]
  /** Lines that start with `+`, `-`, `~` or a space. */
  diff?: string[]
}

export interface Section {
  title: string
  /** A sentence that holds for all its entries. */
  lead?: string
  entries: Entry[]
  /** How GitHub marks its entries' lines, if it does. */
  annotation?: 'error' | 'warning' | 'notice'
  /** In Markdown it is open however long it is. */
  isUrgent?: boolean
}

export interface Report {
  headline: string
  /** What was played, in a line. */
  setting: string
  /** The most important come first. */
  sections: Section[]
}

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`

export const entryOf = (object: CheckedObject, more: Partial<Entry> = {}): Entry => ({
  title: objectName(object),
  file: object.file,
  line: object.line,
  ...more,
})

export const hintRemarks = ({ hints }: CheckedObject): Remark[] =>
  hints.map(({ message }) => ({ label: 'hint', text: message }))

export const refusalEntry = (object: CheckedObject): Entry =>
  entryOf(object, { remarks: [{ text: object.message }, ...hintRemarks(object)] })

const NO_CRD = 'No CRD is given for these, so they were taken with any fields. --cluster takes CRDs.'

/** Each caveat is said once, with the objects that have it. */
export function caveatSections(objects: CheckedObject[]): Section[] {
  const uses = objects.flatMap((object) =>
    object.caveats.map((caveat) => ({
      object,
      caveat: object.unchecked && caveat.startsWith('No CRD') ? NO_CRD : caveat,
    })),
  )
  return [...groupBy(uses, ({ caveat }) => caveat)].map(([caveat, group]) => ({
    title: caveat === NO_CRD ? 'Not checked' : 'Caveat',
    lead: caveat,
    annotation: 'notice',
    entries: group.map(({ object }) => entryOf(object)),
  }))
}

export function noteSections(notes: Note[]): { leftOut: Section; skipped: Section } {
  const entries = (wanted: Note['sort']): Entry[] =>
    notes
      .filter(({ sort }) => sort === wanted)
      .map(({ file, line, message }) => ({ title: '', file, line, remarks: [{ text: message }] }))
  return {
    leftOut: { title: 'Left out', annotation: 'warning', isUrgent: true, entries: entries('left-out') },
    skipped: { title: 'Skipped', entries: entries('skipped') },
  }
}

export const placeOf = ({ file, line }: Entry): string => [file, line].filter(Boolean).join(':')

export const remarkText = ({ label, text }: Remark): string => (label ? `${label}: ${text}` : text)
