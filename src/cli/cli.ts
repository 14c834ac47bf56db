// Finds the command that a call names, and turns a failure into an exit code.
import { version } from '../../package.json'
import { CommandError, firstPlainWord, own, ScenarioError } from '../workbench/cli-entry.ts'
import type { Command } from './command.ts'
import { FLAGS, parseFlags } from './flags.ts'
import { helpOf, overview } from './help.ts'
import { CallError, EXIT, type Io } from './io.ts'

/** Each loads when it is called. */
const COMMANDS: Record<string, () => Promise<Command>> = {
  create: async () => (await import('./write.ts')).create,
  replace: async () => (await import('./write.ts')).replace,
  apply: async () => (await import('./write.ts')).apply,
  diff: async () => (await import('./write.ts')).diff,
  patch: async () => (await import('./patch.ts')).patch,
  delete: async () => (await import('./write.ts')).remove,
  review: async () => (await import('./review.ts')).review,
  upgrade: async () => (await import('./upgrade.ts')).upgrade,
  run: async () => (await import('./run.ts')).runScenarios,
  loop: async () => (await import('./loop.ts')).loop,
  repair: async () => (await import('./repair.ts')).repair,
  serve: async () => (await import('./serve.ts')).serve,
}

async function wholeOverview(): Promise<string> {
  const entries = Object.entries(COMMANDS).map(async ([name, load]) => ({ name, summary: (await load()).summary }))
  return overview(await Promise.all(entries))
}

/** Three commands of ours share their name with one of kubectl's that takes no file. */
function isKubectlsOwn(name: string, args: string[]): boolean {
  const before = args.includes('--') ? args.slice(0, args.indexOf('--')) : args
  if (name === 'run') return before.some((word) => /^--image(=|$)/.test(word))
  if (name !== 'create' && name !== 'delete') return own(COMMANDS, name) === undefined
  return !before.some((word) => /^(-R?f|--filename(=|$))/.test(word)) && firstPlainWord(before, FLAGS) !== -1
}

function readCall(name: string, command: Command, args: string[]): ReturnType<typeof parseFlags<Command['flags']>> {
  try {
    const call = parseFlags(args, { ...command.flags, help: FLAGS.help })
    if (call.words.length > 0 && !command.takesWords && !call.flags.help)
      throw new CallError(`unexpected argument ${JSON.stringify(call.words[0])}`)
    return call
  } catch (error) {
    throw error instanceof CallError ? new CallError(`${error.message}\nSee "kube-whatif ${name} --help".`) : error
  }
}

/** Returns the exit code, or a text to print. As for kubectl, flags may stand before the command. */
async function dispatch(all: string[], io: Io): Promise<number | string> {
  const [first = '', ...rest] = all
  if (first === '--version' || first === 'version') return version
  if (['help', '--help', '-h'].includes(first))
    return rest.length > 0 ? dispatch([...rest, '--help'], io) : wholeOverview()
  if (first === 'kubectl' && rest.length > 0) return dispatch(rest, io)
  const at = firstPlainWord(all, FLAGS)
  const name = all[at]
  if (name === undefined) throw new CallError('no command is given\nSee "kube-whatif --help".')
  const args = all.toSpliced(at, 1)
  const load = own(COMMANDS, name)
  if (!load || isKubectlsOwn(name, args)) return (await import('./kubectl.ts')).runKubectl(name, all, io)
  const command = await load()
  const { flags, words } = readCall(name, command, args)
  return flags.help ? helpOf(command) : command.act(flags, io, words)
}

/** Returns the exit code. A fault of our own counts as 2, so that it never passes for a refusal. */
export async function cli(args: string[], io: Io): Promise<number> {
  if (args.length === 0) {
    io.err(await wholeOverview())
    return EXIT.wrongCall
  }
  try {
    const result = await dispatch(args, io)
    if (typeof result === 'number') return result
    io.out(result)
    return EXIT.accepted
  } catch (error) {
    const isExpected = error instanceof CallError || error instanceof ScenarioError || error instanceof CommandError
    io.err(
      isExpected
        ? `error: ${error.message}`
        : `kube-whatif failed, which is a bug in it: ${error instanceof Error ? error.stack : String(error)}`,
    )
    return EXIT.wrongCall
  }
}
