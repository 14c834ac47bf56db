// What may stand at a place in a command line: commands, flags, their values, types and the cluster's names.
import type { Server } from '../../../server/request.ts'
import { own, type JsonObject } from '../../../values/json.ts'
import { valueAt } from '../../../values/path.ts'
import { findResource } from '../../connection.ts'
import type { Command, KubectlFlag } from './command.ts'
import { preferredTypes, qualifiedPlural, typesNamed } from './find-type.ts'
import { modelledSubcommands } from './help.ts'
import { FlagError, readFlags } from './line/flags.ts'
import { awaitsValue, flagsOf, invocationOf, routeOf } from './line/parse.ts'
import { splitWords } from './line/words.ts'
import { textAt } from './objects.ts'
import { KUBECTL } from './tree.ts'

export interface Suggestion {
  label: string
  detail?: string
  kind: 'command' | 'flag' | 'type' | 'name' | 'value'
}

export interface Completion {
  /** The offsets of the text that a suggestion replaces. */
  from: number
  to: number
  items: Suggestion[]
}

/** What the words before the cursor have said. */
interface Context {
  server: Server
  command: Command
  namespace: string
  args: string[]
}

const MOST_NAMES = 500
const USEFUL_GLOBALS = ['namespace', 'as', 'as-group', 'help']

async function objectsOf({ server, namespace }: Context, typeWord: string): Promise<JsonObject[]> {
  const { types = [] } = await server.handle({ method: 'TYPES' })
  const [type] = typesNamed(types, typeWord)
  const resource = type && (await findResource(server, type))
  if (!resource) return []
  const { items = [] } = await server.handle({
    method: 'LIST',
    resource,
    namespace: resource.namespaced ? namespace : undefined,
  })
  return items.slice(0, MOST_NAMES)
}

const namesOf = async (context: Context, type: string): Promise<Suggestion[]> =>
  (await objectsOf(context, type)).map((object) => ({
    label: textAt(object, 'metadata', 'name'),
    detail: textAt(object, 'kind'),
    kind: 'name',
  }))

/** A plural that two groups share is the first one's, so the other goes by its full name. */
async function typesOf({ server }: Context): Promise<Suggestion[]> {
  const types = preferredTypes((await server.handle({ method: 'TYPES' })).types ?? [])
  return types.flatMap((type): Suggestion[] => {
    const isFirst = types.find(({ plural }) => plural === type.plural) === type
    const labels = isFirst ? [type.plural, ...type.shortNames] : [qualifiedPlural(type)]
    return labels.map((label) => ({ label, detail: `${type.kind} (${type.apiVersion})`, kind: 'type' }))
  })
}

/** The type and the name that the arguments give so far. */
function namedIn([first = '', second]: string[]): { type: string; name?: string } {
  const [type = '', name = second] = first.split('/')
  return { type, name }
}

async function containersOf(context: Context, suffix: string): Promise<Suggestion[]> {
  const { type, name } = namedIn(context.args)
  const object = (await objectsOf(context, type)).find((one) => textAt(one, 'metadata', 'name') === name)
  const template = ['spec', 'template', 'spec']
  return [['spec'], template, ['spec', 'jobTemplate', ...template]]
    .flatMap((path) => ['containers', 'initContainers'].flatMap((list) => valueAt(object, [...path, list]) ?? []))
    .map((container) => ({
      label: textAt(container, 'name') + suffix,
      detail: textAt(container, 'image'),
      kind: 'value',
    }))
}

function valuesOf(context: Context, name: string, flag: KubectlFlag): Promise<Suggestion[]> | Suggestion[] {
  if (name === 'namespace') return namesOf(context, 'namespaces')
  if (name === 'containers') return containersOf(context, '')
  if (name === 'resource') return typesOf(context)
  return (flag.type === 'boolean' ? ['true', 'false'] : (flag.values ?? [])).map((label) => ({ label, kind: 'value' }))
}

const flagSuggestions = (command: Command): Suggestion[] =>
  Object.entries(flagsOf(command))
    .filter(
      ([name, { unmodelled, deprecated }]) =>
        unmodelled === undefined && !deprecated && (name in command.flags || USEFUL_GLOBALS.includes(name)),
    )
    .map(([name, flag]) => ({
      label: `--${name}${flag.type === 'boolean' ? '' : '='}`,
      detail: flag.short && `-${flag.short}`,
      kind: 'flag',
    }))

function argumentSuggestions(context: Context, typed: string): Promise<Suggestion[]> | Suggestion[] {
  const { command, args } = context
  if (command.subcommands)
    return args.length > 0
      ? []
      : modelledSubcommands(command).map(({ name, summary }) => ({ label: name, detail: summary, kind: 'command' }))
  if (command.takes === 'nodes') return namesOf(context, 'nodes')
  if (command.takes !== 'objects') return []
  if (typed.includes('/')) return namesOf(context, typed.slice(0, typed.indexOf('/')))
  if (args.length === 0) return typesOf(context)
  const { type, name } = namedIn(args)
  if (name === undefined) return namesOf(context, type)
  return command.name === 'image' && !typed.includes('=') ? containersOf(context, '=') : []
}

function readLeniently(words: string[], command: Command): { args: string[]; namespace?: unknown } {
  try {
    const { args, flags } = readFlags(words, flagsOf(command))
    return { args, namespace: flags.namespace }
  } catch (error) {
    if (!(error instanceof FlagError)) throw error
    return { args: words.filter((word) => !word.startsWith('-')) }
  }
}

/** `namespace` is the step's option. The caller narrows the suggestions down by what is typed. */
export async function complete(server: Server, line: string, offset: number, namespace?: string): Promise<Completion> {
  const { words: all } = splitWords(line)
  const current = all.find(({ start, end }) => start <= offset && offset <= end)
  const start = current?.start ?? offset
  const typed = line.slice(start, offset)
  const before = all.filter(({ end }) => end < start)
  const after = all.filter((word) => word.start > offset).map(({ text }) => text)
  const result = (items: Suggestion[], skipped = 0): Completion => ({
    from: start + skipped,
    to: current?.end ?? offset,
    items,
  })
  if (before.length === 0) return result([{ label: 'kubectl', kind: 'command' }])

  const { command, rest } = routeOf(KUBECTL, invocationOf(before).words)
  const words = rest.map(({ text }) => text)
  if (words.includes('--') || command.unmodelled !== undefined) return result([])
  const table = flagsOf(command)
  const pending = awaitsValue(words.at(-1) ?? '', table) ? words.pop() : undefined
  const read = readLeniently(words, command)
  const stated = read.namespace ?? readLeniently(after, command).namespace
  const context = {
    server,
    command,
    args: read.args,
    namespace: typeof stated === 'string' ? stated : namespace || 'default',
  }

  const spelling = pending ?? /^(--?[\w-]+)=/.exec(typed)?.[1]
  if (spelling) {
    const name = spelling.startsWith('--')
      ? spelling.slice(2)
      : Object.keys(table).find((key) => table[key]?.short === spelling[1])
    const flag = own(table, name ?? '')
    const skipped = Math.max(pending ? 0 : spelling.length + 1, typed.lastIndexOf(',') + 1)
    return result(name && flag ? await valuesOf(context, name, flag) : [], skipped)
  }
  if (typed.startsWith('-')) return result(flagSuggestions(command))
  return result(await argumentSuggestions(context, typed), Math.max(typed.indexOf('/'), typed.lastIndexOf(',')) + 1)
}
