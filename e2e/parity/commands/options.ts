// Reading the words of a command. A faulty one throws an error that says what is wanted.
import { caseFiles, readCases, type RecordedCase } from '../judge/case-files.ts'

export interface Command {
  help: string
  /** Whether all went well. */
  run: (args: string[]) => Promise<boolean> | boolean
}

export function wholeNumber(option: string, text: string): number {
  if (!/^\d+$/.test(text)) throw new Error(`--${option} takes a whole number, not "${text}".`)
  return Number(text)
}

export function listOf(option: string, text: string, known: readonly string[]): string[] {
  const items = text.split(',')
  const unknown = items.find((item) => !known.includes(item))
  if (unknown !== undefined) throw new Error(`--${option} doesn't know "${unknown}". It takes ${known.join(', ')}.`)
  return items
}

/** The cases in these files and folders whose id fits the pattern. */
export function selectCases(places: string[], pattern = ''): RecordedCase[] {
  if (places.length === 0) throw new Error('Name a file or a folder of recordings.')
  const wanted = new RegExp(pattern)
  const cases = caseFiles(places).flatMap((file) => readCases(file).filter(({ id }) => wanted.test(id)))
  if (cases.length === 0) throw new Error(`No case in ${places.join(', ')}${pattern && ` fits ${pattern}`}.`)
  return cases
}
