import { nameOf, SECTIONS, type Entry } from './lesson.ts'

export interface Listed extends Entry {
  name: string
  section: string
}

const FILES = import.meta.glob<Entry>('./*/*.yaml', { query: '?lesson-entry', import: 'default', eager: true })

/** Every lesson, in the order of the list. */
export const ENTRIES: Listed[] = Object.keys(SECTIONS).flatMap((section) =>
  Object.entries(FILES)
    .filter(([file]) => file.startsWith(`./${section}/`))
    .map(([file, entry]) => ({ ...entry, name: nameOf(file), section })),
)
