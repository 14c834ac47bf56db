// What is said of a command that isn't run: its help, or that there is no such command.
import { quote } from '../../../values/go-text.ts'
import type { Command } from './command.ts'
import { CommandError } from './failure.ts'
import { firstPlainWord, flagsOf, type Route } from './line/parse.ts'
import { aligned } from './output/table.ts'

export const HELP_CAVEAT = "kubectl's own help text isn't modelled. This one lists what is."

export const modelledSubcommands = ({ subcommands = [] }: Command): Command[] =>
  subcommands.filter(({ unmodelled }) => unmodelled === undefined)

export function helpText({ command, path }: Pick<Route, 'command' | 'path'>): string {
  const commands = aligned(modelledSubcommands(command).map(({ name, summary }) => [`  ${name}`, summary]))
  const flags = Object.entries(command.flags)
    .filter(([, { unmodelled, deprecated }]) => unmodelled === undefined && !deprecated)
    .map(
      ([name, { short, values }]) =>
        `  ${short ? `-${short},` : '   '} --${name}${values ? `=${values.join('|')}` : ''}\n`,
    )
  return [
    `${path}: ${command.summary}.\n`,
    commands && `Commands:\n${commands}`,
    !commands && `Flags:\n${flags.join('')}`,
  ]
    .filter(Boolean)
    .join('\n')
}

/** The number of characters to add, drop or swap for another. */
function distance(one: string, other: string): number {
  let row = Array.from({ length: other.length + 1 }, (_, at) => at)
  for (let i = 0; i < one.length; i++) {
    const next = [i + 1]
    for (let j = 0; j < other.length; j++)
      next.push(Math.min((next[j] ?? 0) + 1, (row[j + 1] ?? 0) + 1, (row[j] ?? 0) + Number(one[i] !== other[j])))
    row = next
  }
  return row.at(-1) ?? 0
}

const LONGEST_COMPARED = 32
/** Words for which kubectl suggests a command that isn't spelt like them. */
const SYNONYMS: Record<string, string[]> = { get: ['list', 'ps'], delete: ['rm'] }

function suggestionsFor(word: string, { subcommands = [] }: Command): string[] {
  const typed = word.toLowerCase().slice(0, LONGEST_COMPARED)
  return subcommands
    .map(({ name }) => name)
    .filter((name) => distance(typed, name) <= 2 || name.startsWith(typed) || SYNONYMS[name]?.includes(typed))
}

function unknownCommand({ command, path, names }: Route, args: string[]): CommandError {
  if (names.length > 0)
    return new CommandError(`unknown command ${quote(args.join(' '))}\nSee '${path} -h' for help and examples`)
  const [word = ''] = args
  const suggestions = suggestionsFor(word, command).map((name) => `\n\t${name}`)
  const advice = suggestions.length > 0 ? `\n\nDid you mean this?${suggestions.join('')}` : ''
  return new CommandError(`unknown command ${quote(word)} for "kubectl"${advice}`)
}

/** kubectl looks at a command's name before its flags. */
export function checkKnown(route: Route): void {
  const { command, rest } = route
  if (command.run || command.unmodelled !== undefined) return
  const texts = rest.map(({ text }) => text)
  const at = firstPlainWord(texts, flagsOf(command))
  const words = texts.slice(at)
  const flagAt = words.findIndex((word) => word.startsWith('-'))
  if (at !== -1) throw unknownCommand(route, flagAt === -1 ? words : words.slice(0, flagAt)).at(rest[at]?.start)
}
