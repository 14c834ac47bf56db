// Finds the command that a line names, and reads its flags.
import { quote } from '../../../../values/go-text.ts'
import { own } from '../../../../values/json.ts'
import type { Command, FlagTable } from '../command.ts'
import { CommandError, NotModelled } from '../failure.ts'
import { GLOBAL_FLAGS } from '../shared-flags.ts'
import { bareValueOf, FlagError, readFlags, type ReadFlags } from './flags.ts'
import type { Word } from './words.ts'

export interface Route {
  command: Command
  /** `kubectl set image` */
  path: string
  /** The words that named the command, and all the others. */
  names: Word[]
  rest: Word[]
}

export interface ParsedLine extends Route, ReadFlags<FlagTable> {
  /** kubectl's notes on deprecated flags. */
  remarks: string[]
}

export const flagsOf = (command: Command): FlagTable => ({ ...GLOBAL_FLAGS, ...command.flags })

export interface Invocation {
  /** The variables that are set before the program's name. */
  environment: Map<string, string>
  words: Word[]
}

/** Takes off a copied prompt, variables, and the program's name, which may be left out. */
export function invocationOf(all: Word[]): Invocation {
  const environment = new Map<string, string>()
  let at = all[0]?.text === '$' ? 1 : 0
  for (let setting; (setting = /^([A-Z_][A-Z\d_]*)=(.*)$/s.exec(all[at]?.text ?? '')); at++)
    environment.set(setting[1] ?? '', setting[2] ?? '')
  return { environment, words: all.slice(/^(kubectl|k)$/.test(all[at]?.text ?? '') ? at + 1 : at) }
}

/** Whether this word is a flag whose value is the next word. One that is unknown so far counts as such. */
export function awaitsValue(word: string, table: FlagTable): boolean {
  if (!/^(--[^=]+|-[^-])$/.test(word)) return false
  const flag = word.startsWith('--')
    ? own(table, word.slice(2))
    : Object.values(table).find(({ short }) => short === word[1])
  return !flag || bareValueOf(flag) === undefined
}

/** The position of the first word that is neither a flag nor a flag's value, or -1. */
export function firstPlainWord(words: string[], table: FlagTable): number {
  for (let at = 0; at < words.length && words[at] !== '--'; at++) {
    const word = words[at] ?? ''
    if (!word.startsWith('-')) return at
    if (awaitsValue(word, table)) at++
  }
  return -1
}

export function routeOf(root: Command, words: Word[]): Route {
  let route: Route = { command: root, path: root.name, names: [], rest: words }
  for (;;) {
    const { command, path, names, rest } = route
    const at = firstPlainWord(
      rest.map(({ text }) => text),
      flagsOf(command),
    )
    const word = rest[at]
    const next = word && command.subcommands?.find(({ name, aliases = [] }) => [name, ...aliases].includes(word.text))
    if (!word || !next) return route
    route = { command: next, path: `${path} ${next.name}`, names: [...names, word], rest: rest.toSpliced(at, 1) }
  }
}

function readFlagsOf({ command, path, rest }: Route): ReadFlags<FlagTable> {
  try {
    return readFlags(
      rest.map(({ text }) => text),
      flagsOf(command),
    )
  } catch (error) {
    if (!(error instanceof FlagError)) throw error
    throw new CommandError(`${error.message}\nSee '${path} --help' for usage.`).at(rest[error.word]?.start)
  }
}

/** Throws a CommandError for what kubectl wouldn't start on, and for what isn't modelled. */
export function parseRoute(route: Route): ParsedLine {
  const { command, path, names, rest } = route
  if (command.unmodelled !== undefined) throw new NotModelled(path, command.unmodelled).at(names.at(-1)?.start)
  const table = flagsOf(command)
  const read = readFlagsOf(route)
  const remarks: string[] = []
  for (const { name, words } of read.uses) {
    const { deprecated, unmodelled } = table[name] ?? {}
    if (deprecated) remarks.push(`Flag --${name} has been deprecated, ${deprecated}`)
    if (unmodelled !== undefined && read.flags[name] !== false)
      throw new NotModelled(`The flag --${name}`, unmodelled).at(rest[words[0] ?? 0]?.start)
  }
  const missing = Object.keys(table).filter((name) => table[name]?.required && read.flags[name] === undefined)
  if (missing.length > 0 && !read.flags.help)
    throw new CommandError(`required flag(s) ${missing.sort().map(quote).join(', ')} not set`)
  return { ...route, ...read, remarks }
}
