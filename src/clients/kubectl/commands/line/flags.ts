// Reads flags as kubectl does. The page's command line and our own command both use it.
import { readDuration } from '../../../../values/duration.ts'
import { quote } from '../../../../values/go-text.ts'
import { own } from '../../../../values/json.ts'

export interface Flag {
  /** A `list` may be repeated. So may a `commaList`, whose values are also split at commas. */
  type: 'boolean' | 'string' | 'integer' | 'duration' | 'list' | 'commaList'
  short?: string
  /** Its value where none follows an `=`. Such a flag never takes the next word. */
  bare?: string
  /** The size of an integer, if it isn't 64 bits. */
  bits?: number
}

type ValueOf<F extends Flag> = {
  boolean: boolean
  string: string
  integer: number
  duration: string
  list: string[]
  commaList: string[]
}[F['type']]

export type FlagValues<Table extends Record<string, Flag>> = { [Name in keyof Table]?: ValueOf<Table[Name]> }

/** One use of a flag. `words` are the positions of the one or two words that spell it. */
export interface FlagUse {
  name: string
  text: string
  words: number[]
}

export interface ReadFlags<Table extends Record<string, Flag>> {
  flags: FlagValues<Table>
  uses: FlagUse[]
  /** The other words, with those after `--`. */
  args: string[]
  /** How many of `args` stand before `--`, if there is one. */
  argsBeforeDash?: number
}

export class FlagError extends Error {
  constructor(
    message: string,
    /** The position of the faulty word. */
    readonly word: number,
  ) {
    super(message)
  }
}

export const readBoolean = (text: string): boolean | undefined =>
  /^(1|t|T|true|True|TRUE)$/.test(text) ? true : /^(0|f|F|false|False|FALSE)$/.test(text) ? false : undefined

const INTEGER = /^([+-]?)(0[xX][\da-fA-F]+|0[bB][01]+|0[oO]?[0-7]+|0|[1-9]\d*)$/

/** A leading zero makes it octal, as in Go. */
function integerValue(text: string, bits = 64): number | { problem: string } {
  const problem = (why: string): { problem: string } => ({
    problem: `strconv.ParseInt: parsing ${quote(text)}: ${why}`,
  })
  const [, sign, digits] = INTEGER.exec(text.replace(/(?<=\w)_(?=[\da-fA-F])/g, '')) ?? []
  if (digits === undefined) return problem('invalid syntax')
  const value = Number(digits.replace(/^0(?=\d)/, '0o')) * (sign === '-' ? -1 : 1)
  return value >= 2 ** (bits - 1) || value < -(2 ** (bits - 1)) ? problem('value out of range') : value + 0
}

/** As a line of CSV, in which quotes protect a comma. */
const commaValues = (text: string): string[] =>
  text === ''
    ? []
    : Array.from(`,${text}`.matchAll(/,(?:"((?:[^"]|"")*)"(?=,|$)|([^,]*))/g), ([, quoted, plain = '']) =>
        quoted === undefined ? plain : quoted.replaceAll('""', '"'),
      )

type Value = ValueOf<Flag>

function valueOf(flag: Flag, text: string): Value | { problem: string } {
  switch (flag.type) {
    case 'boolean':
      return readBoolean(text) ?? { problem: `strconv.ParseBool: parsing ${quote(text)}: invalid syntax` }
    case 'integer':
      return integerValue(text, flag.bits)
    case 'duration': {
      const duration = readDuration(text)
      return typeof duration === 'bigint' ? text : duration
    }
    case 'list':
      return [text]
    case 'commaList':
      return commaValues(text)
    case 'string':
      return text
  }
}

export const bareValueOf = (flag: Flag): string | undefined => (flag.type === 'boolean' ? 'true' : flag.bare)

/** Throws a FlagError in kubectl's words. */
export function readFlags<Table extends Record<string, Flag>>(
  words: readonly string[],
  table: Table,
): ReadFlags<Table> {
  const flags: Record<string, Value> = {}
  const uses: FlagUse[] = []
  const args: string[] = []
  let argsBeforeDash: number | undefined
  let at = 0

  /** Without an `inline` value, the flag takes the next word if it needs one. */
  function use(name: string, flag: Flag, inline: string | undefined, spelling: string): void {
    const first = at
    const text = inline ?? bareValueOf(flag) ?? words[++at]
    if (text === undefined) throw new FlagError(`flag needs an argument: ${spelling}`, first)
    const value = valueOf(flag, text)
    if (typeof value === 'object' && 'problem' in value) {
      const label = `${flag.short ? `-${flag.short}, ` : ''}--${name}`
      throw new FlagError(`invalid argument ${quote(text)} for ${quote(label)} flag: ${value.problem}`, at)
    }
    const earlier = flags[name]
    if (Array.isArray(earlier) && Array.isArray(value)) for (const item of value) earlier.push(item)
    else flags[name] = value
    uses.push({ name, text, words: first === at ? [at] : [first, at] })
  }

  function readLong(word: string): void {
    if (/^--[-=]/.test(word)) throw new FlagError(`bad flag syntax: ${word}`, at)
    const [, written = '', inline] = /^--([^=]*)(?:=(.*))?$/s.exec(word) ?? []
    const name = written.replaceAll('_', '-')
    const flag = own<Flag>(table, name)
    if (!flag) throw new FlagError(`unknown flag: --${written}`, at)
    use(name, flag, inline, word)
  }

  function readShort(word: string): void {
    for (let rest = word.slice(1); rest !== ''; rest = rest.slice(1)) {
      const letter = rest.charAt(0)
      const [name, flag] = Object.entries(table).find(([, { short }]) => short === letter) ?? []
      if (!name || !flag) throw new FlagError(`unknown shorthand flag: '${letter}' in -${rest}`, at)
      if (rest.length > 2 && rest[1] === '=') return use(name, flag, rest.slice(2), word)
      if (bareValueOf(flag) === undefined) return use(name, flag, rest.slice(1) || undefined, `'${letter}' in -${rest}`)
      use(name, flag, undefined, word)
    }
  }

  for (; at < words.length; at++) {
    const word = words[at] ?? ''
    if (argsBeforeDash !== undefined || !/^-./s.test(word)) args.push(word)
    else if (word === '--') argsBeforeDash = args.length
    else if (word.startsWith('--')) readLong(word)
    else readShort(word)
  }
  return { flags: flags as FlagValues<Table>, uses, args, argsBeforeDash }
}
