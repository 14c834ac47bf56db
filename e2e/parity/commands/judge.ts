import { parseArgs } from 'node:util'
import { Scoreboard } from '../judge/scoreboard.ts'
import { selectCases, wholeNumber, type Command } from './options.ts'

const help = `judge FILE_OR_FOLDER… [options]
  Holds the engine against kept recordings. Needs no server.
  --only PATTERN       the cases whose id fits this regular expression
  --show 10            print the differences of so many cases`

const OPTIONS = { only: { type: 'string' }, show: { type: 'string', default: '10' } } as const

async function run(args: string[]): Promise<boolean> {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true })
  const scoreboard = new Scoreboard(wholeNumber('show', values.show))
  for (const recorded of selectCases(positionals, values.only)) await scoreboard.add(recorded)
  console.log(scoreboard.tables)
  return scoreboard.isClean
}

export const judge: Command = { help, run }
