// kubectl's own commands, such as `scale` and `get`. Our flags are taken out, and the rest is one step's command line.
import { loadCommandLine, own, type Write } from '../workbench/cli-entry.ts'
import { readFile, readFiles } from './files.ts'
import { adviceOn, CLUSTER_FLAGS, flagsNamed, one, parseFlags, type FlagTable } from './flags.ts'
import { flagsHelp } from './help.ts'
import { CallError, EXIT, type Io } from './io.ts'
import { outputOf } from './output.ts'
import { stepOf } from './plan.ts'
import { exitCodeOf, play } from './play.ts'

const OUR_FLAGS = {
  ...flagsNamed('existing', 'existing-verb'),
  ...CLUSTER_FLAGS,
  ...flagsNamed('show-secrets', 'explain', 'link', 'page'),
  edited: one('FILE', 'For edit: the object as you would save it'),
}
const CONNECTION_FLAGS = { context: one('', ''), kubeconfig: one('', '') }
/** kubectl's, which matter to us too. */
const SHARED_FLAGS = flagsNamed('namespace', 'output', 'recursive', 'show-managed-fields')

/** The words that spell these flags, and the others. */
function separate(words: string[], table: FlagTable): { taken: string[]; others: string[] } {
  const taken: string[] = []
  const others: string[] = []
  for (let at = 0; at < words.length; at++) {
    const word = words[at] ?? ''
    if (word === '--') return { taken, others: [...others, ...words.slice(at)] }
    const [, long, short, joined] = /^(?:--([^=]+)|-([^-]))(.*)$/s.exec(word) ?? []
    const flag = long ? own(table, long) : Object.values(table).find((candidate) => short && candidate.short === short)
    if (!flag) others.push(word)
    else taken.push(...(joined || flag.type === 'boolean' ? [word] : words.slice(at, ++at + 1)))
  }
  return { taken, others }
}

const isNotModelled = ({ problem, caveats }: Write): boolean =>
  problem !== undefined && caveats.includes(problem.message)

/** `name` is the command's first word among `all`. Returns the exit code, or the help. */
export async function runKubectl(name: string, all: string[], io: Io): Promise<number | string> {
  const { checkCall, joinWords } = await loadCommandLine()
  const { taken, others } = separate(all, OUR_FLAGS)
  const connection = separate(others, CONNECTION_FLAGS).taken[0]
  if (connection) throw new CallError(adviceOn(connection))
  const call = checkCall(others)
  if (!call) throw new CallError(`unknown command ${JSON.stringify(name)}\nSee "kube-whatif --help".`)
  const { path, help } = call
  if (help)
    return `${help}\nFlags of kube-whatif:\n${flagsHelp({ ...OUR_FLAGS, output: { ...one('diff', 'The change to each object'), short: 'o' } })}`
  const shared = separate(others, SHARED_FLAGS).taken
  const { flags } = parseFlags([...taken, ...shared], { ...OUR_FLAGS, ...SHARED_FLAGS })
  if ((path === 'kubectl edit') !== (flags.edited !== undefined))
    throw new CallError(
      'edit opens no editor here: it takes the saved text with --edited FILE, and no other command does',
    )

  // `-o diff` is the one format that kubectl lacks.
  const output = flags.output === 'diff' ? outputOf(flags) : undefined
  const words = output ? separate(others, flagsNamed('output', 'show-managed-fields')).others : others
  const edited = flags.edited === undefined ? undefined : (await readFile(flags.edited, io)).text
  const step = stepOf({ name: 'command', text: joinWords(['kubectl', ...words]) }, { verb: 'kubectl', edited })
  const existing = await readFiles(flags.existing ?? [], flags.recursive, io)
  const played = await play({ existing, stepsAfter: () => [step], output, kubectlFormat: flags.output }, flags, io)
  return played.writes.some(isNotModelled) ? EXIT.wrongCall : exitCodeOf(played)
}
