// The two ways in which files come in. What reads them is loaded when the first one does.
import { messageOf, notify } from '../notices.ts'
import type { Given } from './folders.ts'
import type { TakeText } from './open.ts'

const openLater = (given: Given[], takeText?: TakeText): void =>
  void import('./open.ts').then(
    ({ open }) => open(given, takeText),
    (error: unknown) =>
      notify({ tone: 'error', message: `A part of the page couldn't be loaded. ${messageOf(error)}` }),
  )

const isFolder = (entry: FileSystemEntry | null): entry is FileSystemDirectoryEntry => Boolean(entry?.isDirectory)

/** Call it during the drop: afterwards the browser has emptied the list. */
export function openDropped({ items }: DataTransfer, takeText: TakeText): void {
  const given = [...items].flatMap<Given>((item) => {
    const entry = item.webkitGetAsEntry()
    return isFolder(entry) ? entry : (item.getAsFile() ?? [])
  })
  openLater(given, takeText)
}

/** Without `takeText`, only a scenario will do. */
export function pickFiles(takeText?: TakeText): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', multiple: Boolean(takeText) })
  input.addEventListener('change', () => input.files?.length && openLater([...input.files], takeText))
  input.click()
}
