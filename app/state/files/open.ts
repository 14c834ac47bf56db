// Reads the files that the user picked or dropped. They never leave the browser.
import { visit } from '../address/address.ts'
import { mainLane, type Value } from '../answers/lane.ts'
import { dropPassingNotice, messageOf, notify, type Notice } from '../notices.ts'
import { filesOf, type Given } from './folders.ts'

const LARGEST_MEGABYTES = 32
const MOST_NAMES = 3

export type TakeText = (text: string) => void
type OpenedText = Extract<Value<'readFiles'>, { text: string }>

const listed = (names: string[]): string =>
  names.length > MOST_NAMES
    ? `${names.slice(0, MOST_NAMES).join(', ')} and ${names.length - MOST_NAMES} more`
    : names.join(', ')

function noticeOf({ skipped, misread }: OpenedText, takeText: TakeText): Notice | undefined {
  const message = [
    misread && `${misread.path} isn't UTF-8. kubectl reads each byte that doesn't fit as \uFFFD, and so did this page.`,
    skipped.length > 0 && `Skipped, as no manifest: ${listed(skipped)}.`,
  ].filter(Boolean)
  const action = misread && { label: 'Read it as Windows-1252', run: () => takeText(misread.asWindows1252) }
  return message.length > 0 ? { tone: 'info', message: message.join(' '), action, untilNextEdit: true } : undefined
}

async function readGiven(given: Given[], mustBeScenario: boolean): Promise<Value<'readFiles'>> {
  const found = await filesOf(given)
  if (found.reduce((sum, { file }) => sum + file.size, 0) > LARGEST_MEGABYTES * 2 ** 20)
    throw new Error(`It has more than ${LARGEST_MEGABYTES} MB.`)
  const files = await Promise.all(
    found.map(async ({ file, ...rest }) => ({ ...rest, bytes: new Uint8Array(await file.arrayBuffer()) })),
  )
  const { value, failure } = await mainLane.ask('readFiles', [files, mustBeScenario])
  if (failure) throw new Error(failure.message)
  return value
}

/** A scenario file opens as a whole, and Back or Undo returns from it. Any other text goes to `takeText`. */
export async function open(given: Given[], takeText?: TakeText): Promise<void> {
  try {
    const opened = await readGiven(given, !takeText)
    if ('scenario' in opened) return await visit(opened.scenario)
    if (!takeText) return
    // The text may be the same as before, and so be no edit.
    dropPassingNotice()
    takeText(opened.text)
    const notice = noticeOf(opened, takeText)
    if (notice) notify(notice)
  } catch (error) {
    const names = listed(given.map(({ name }) => name))
    notify({ tone: 'error', message: `${names} couldn't be opened. ${messageOf(error)}`, untilNextEdit: true })
  }
}
