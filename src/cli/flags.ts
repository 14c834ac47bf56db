// Every flag, once: the parser and the help are both made from this table.
import { parseArgs } from 'node:util'
import { COMPARISONS, WRITES } from '../explain/loop/settings.ts'
import { NEWEST_RELEASE } from '../releases/offered.ts'
import { VALIDATIONS } from '../scenario/scenario.ts'
import { CallError } from './io.ts'

export const DEFAULT_PORT = 4173

interface Flag {
  type: 'string' | 'boolean'
  short?: string
  multiple?: boolean
  /** What stands for its value in the help. */
  value?: string
  help: string
}

const toggle = (help: string) => ({ type: 'boolean', help }) as const
const one = (value: string, help: string) => ({ type: 'string', value, help }) as const
const many = (value: string, help: string) => ({ ...one(value, help), multiple: true }) as const

export const FLAGS = {
  filename: { ...many('FILE', 'A file, a folder, or - for standard input'), short: 'f' },
  recursive: { ...toggle('Read the folders within a folder too'), short: 'R' },
  existing: many('FILE', 'What the cluster holds: the output of kubectl get, or manifests'),
  'existing-verb': one('VERB', 'How it got there; by default store for a live object, else apply'),
  namespace: { ...one('NAME', 'The namespace of objects that name none'), short: 'n' },
  'server-side': toggle('Apply on the server'),
  'force-conflicts': toggle('Take over fields that other managers own'),
  'field-manager': one('NAME', 'The manager that the write is recorded under'),
  subresource: one('NAME', 'status, scale, resize or ephemeralcontainers'),
  validate: one('MODE', `What an unknown field does: ${VALIDATIONS.join(', ')}`),
  type: one('TYPE', 'strategic (the default), merge or json'),
  patch: { ...one('TEXT', 'The patch, as JSON or YAML'), short: 'p' },
  'patch-file': one('FILE', 'A file that holds the patch'),
  kubernetes: one('RELEASE', `The server's release; ${NEWEST_RELEASE} unless a scenario names one`),
  'feature-gates': many('A=true,B=false', "The server's feature gates"),
  'service-cidrs': one('RANGE[,RANGE]', 'The ranges that clusterIPs come from'),
  'node-port-range': one('LOW-HIGH', 'The range that nodePorts come from'),
  output: { ...one('FORMAT', 'yaml or json; for a write also diff or name'), short: 'o' },
  'show-managed-fields': toggle('Keep managedFields in the output'),
  explain: toggle('Say why: hints, and the reason for each field that the server set'),
  link: toggle('Print a link that opens this in the page'),
  page: one('URL', `Where the page is, for --link; http://127.0.0.1:${DEFAULT_PORT}/ by default`),
  compare: one('HOW', `What the controller compares: ${COMPARISONS.join(', ')}; whole by default`),
  write: one('HOW', `How it writes: ${WRITES.join(', ')}; update by default`),
  'trust-live': many('PATH', 'A field for which it takes the live value'),
  'match-by': many('PATH=KEY', 'A list whose items it finds by one field'),
  autoscaler: one('REPLICAS', 'Add an autoscaler that wants this many replicas'),
  rival: one('FILE', 'Add a second controller that wants this manifest'),
  port: one('NUMBER', `${DEFAULT_PORT} by default, or any free port if that is taken`),
  help: { ...toggle('Show this help'), short: 'h' },
} as const satisfies Record<string, Flag>

export type FlagName = keyof typeof FLAGS
type ValueOf<F> = F extends { multiple: true } ? string[] : F extends { type: 'string' } ? string : boolean
export type Flags = { [Name in FlagName]?: ValueOf<(typeof FLAGS)[Name]> }

export function flagHelp(name: FlagName): [usage: string, help: string] {
  const { short, value, help }: Flag = FLAGS[name]
  return [`${short ? `-${short},` : '   '} --${name}${value ? ` ${value}` : ''}`, help]
}

/** Spellings that kubectl takes and Node's parser doesn't: `-f=FILE`, `--server-side=true`, a bare `--validate`. */
function respelled(argument: string, next: string | undefined): string[] {
  if (argument === '--validate' && (next === undefined || next.startsWith('-'))) return ['--validate=true']
  const [, name = '', value] = /^--([\w-]+)=(true|false)$/.exec(argument) ?? []
  if (Object.hasOwn(FLAGS, name) && FLAGS[name as FlagName].type === 'boolean')
    return value === 'true' ? [`--${name}`] : []
  return [argument.replace(/^(-[fnop])=/, '$1')]
}

export function parseFlags(args: string[], allowed: readonly FlagName[]): { flags: Flags; words: string[] } {
  const { values, positionals, tokens } = parseArgs({
    args: args.flatMap((argument, at) => respelled(argument, args[at + 1])),
    options: Object.fromEntries(allowed.map((name) => [name, FLAGS[name]])),
    strict: false,
    tokens: true,
  })
  for (const token of tokens) {
    if (token.kind !== 'option') continue
    const { name, rawName, value, inlineValue } = token
    if (!allowed.includes(name as FlagName)) throw new CallError(`unknown flag: ${rawName}`)
    const wantsValue = FLAGS[name as FlagName].type === 'string'
    if (!wantsValue && value !== undefined) throw new CallError(`${rawName} takes only true or false`)
    if (wantsValue && (value === undefined || (!inlineValue && /^--?[a-z]/i.test(value))))
      throw new CallError(`flag needs an argument: ${rawName}`)
  }
  return { flags: values as Flags, words: positionals }
}

export function choice<T extends string>(
  name: FlagName,
  value: string | undefined,
  options: readonly T[],
): T | undefined {
  if (value === undefined || options.includes(value as T)) return value as T | undefined
  throw new CallError(`--${name} must be one of ${options.join(', ')}, not ${JSON.stringify(value)}`)
}

export function wholeNumber(name: FlagName, value: string, most: number): number {
  if (/^\d+$/.test(value) && Number(value) <= most) return Number(value)
  throw new CallError(`--${name} must be a whole number from 0 to ${most}, not ${JSON.stringify(value)}`)
}
