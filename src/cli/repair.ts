import { findMishaps, type Mishap } from '../workbench/cli-entry.ts'
import { defineCommand } from './command.ts'
import { onlyFile } from './files.ts'
import { flagsNamed, type Flags } from './flags.ts'
import { EXIT, printData, type Io } from './io.ts'

/** More than there are sorts of mishap. */
const MOST_ROUNDS = 16

/** As `store`, since there is no verb for the text to disagree with. */
const mishapsIn = (submitted: string): Mishap[] => findMishaps({ verb: 'store', submitted })

/** Prints the mended text, and leaves the file alone. One repair can bring the next fault to light. */
async function printRepaired(flags: Flags, io: Io): Promise<number> {
  const file = await onlyFile(flags.filename, io)
  let { text } = file
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const next = mishapsIn(text).find((mishap) => mishap.repair)?.repair
    if (next?.submitted === undefined) break
    io.err(`${file.name}: repaired: ${next.label}`)
    text = next.submitted
  }
  const left = mishapsIn(text)
  for (const { line, message } of left) io.err(`line ${line} of the output has no certain repair: ${message}`)
  printData(io, text.replaceAll('\r\n', '\n'), 'yaml')
  return left.length === 0 ? EXIT.accepted : EXIT.refused
}

export const repair = defineCommand({
  summary: 'Print a file with what copying did to it undone: tabs, odd spaces, curly quotes, fences',
  usage: ['repair -f FILE'],
  flags: flagsNamed('filename'),
  act: printRepaired,
})
