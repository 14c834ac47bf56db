// The commands, their help, and how a failure becomes an exit code.
import { version } from '../../package.json'
import { OFFERED_RELEASES, own, ScenarioError } from '../workbench/cli-entry.ts'
import { defineCommand, type Command } from './command.ts'
import { CLUSTER_FLAGS, FLAGS, flagsNamed, flagUsage, parseFlags, type FlagName } from './flags.ts'
import { CallError, EXIT, type Io } from './io.ts'
import { loop } from './loop.ts'
import { repair } from './repair.ts'
import { runScenarios } from './run.ts'
import { serve } from './serve.ts'
import { patch, submit } from './write.ts'

const CLUSTER = Object.keys(CLUSTER_FLAGS) as FlagName[]
const INPUT: FlagName[] = ['filename', 'recursive', 'existing', 'existing-verb', 'namespace', 'as', 'as-group']
const OUTPUT: FlagName[] = ['output', 'show-managed-fields', 'explain', 'link', 'page']

const writing = (verb: 'create' | 'replace' | 'apply' | 'delete', own: FlagName[]): Command =>
  defineCommand({
    summary: `What kubectl ${verb} would do`,
    usage: [`${verb} -f FILE [--existing FILE]`],
    flags: flagsNamed(...INPUT, ...own, ...CLUSTER, ...OUTPUT),
    act: (flags, io) => submit(verb, flags, io),
  })

const COMMANDS: Record<string, Command> = {
  create: writing('create', ['field-manager', 'validate']),
  replace: writing('replace', ['field-manager', 'subresource', 'validate']),
  apply: writing('apply', ['server-side', 'force-conflicts', 'field-manager', 'subresource', 'validate']),
  patch: defineCommand({
    summary: 'What kubectl patch would do',
    usage: [
      'patch [TYPE/NAME] --existing FILE (-p TEXT | --patch-file FILE | -f PATCH_FILE)',
      'patch -f FILE (-p TEXT | --patch-file FILE) [--existing FILE]',
    ],
    flags: flagsNamed(...INPUT, 'type', 'patch', 'patch-file', 'field-manager', 'subresource', ...CLUSTER, ...OUTPUT),
    takesWords: true,
    act: patch,
  }),
  delete: writing('delete', []),
  run: defineCommand({
    summary: 'Play scenarios, and check the verdicts that they state',
    usage: ['run (FILE | FOLDER | LINK | -)...'],
    flags: flagsNamed('recursive', ...CLUSTER, 'output', 'explain', 'link', 'page'),
    takesWords: true,
    act: runScenarios,
  }),
  loop: defineCommand({
    summary: 'Find out whether a controller that wants this manifest ever comes to rest',
    usage: ['loop -f FILE [--compare HOW]'],
    flags: flagsNamed(
      'filename',
      'existing',
      'existing-verb',
      'compare',
      'write',
      'trust-live',
      'match-by',
      'autoscaler',
      'rival',
      ...CLUSTER,
      'output',
    ),
    act: loop,
  }),
  repair: defineCommand({
    summary: 'Print a file with what copying did to it undone: tabs, odd spaces, curly quotes, fences',
    usage: ['repair -f FILE'],
    flags: flagsNamed('filename'),
    act: repair,
  }),
  serve: defineCommand({
    summary: 'Serve the page on this machine',
    usage: ['serve [--port NUMBER]'],
    flags: flagsNamed('port'),
    act: serve,
  }),
}

function table(rows: [string, string][]): string {
  const width = Math.max(...rows.map(([name]) => name.length))
  return rows.map(([name, help]) => `  ${name.padEnd(width)}  ${help}`).join('\n')
}

const EXIT_HELP = 'Exit codes: 0 accepted, 1 refused, 2 a wrong call or an unreadable file.'

const overview = (): string => `What would the Kubernetes API server do with this write, and why? No cluster is needed.

Usage: kube-whatif COMMAND [flags]

${table(Object.entries(COMMANDS).map(([name, { summary }]) => [name, summary]))}

Examples:
  kube-whatif apply -f app.yaml -o yaml
  kube-whatif replace -f service.yaml --existing live.yaml -o diff --explain
  helm template . | kube-whatif apply --server-side --kubernetes 1.30 -f -

Releases: ${OFFERED_RELEASES.map(({ name }) => name).join(' ')}
${EXIT_HELP}
Use "kube-whatif COMMAND --help" for a command's flags, and --version for the version.`

const helpOf = ({ summary, usage, flags }: Command): string =>
  [
    `${summary}.`,
    `Usage:\n${usage.map((line) => `  kube-whatif ${line}`).join('\n')}`,
    `Flags:\n${table(Object.entries(flags).map(([name, flag]) => [flagUsage(name, flag), flag.help]))}`,
    EXIT_HELP,
  ].join('\n\n')

function dispatch([name = '', ...args]: string[], io: Io): Promise<number> | string {
  if (name === '--version' || name === 'version') return version
  if (['help', '--help', '-h'].includes(name)) return args[0] ? dispatch([args[0], '--help'], io) : overview()
  const command = own(COMMANDS, name)
  if (!command)
    throw new CallError(
      `unknown command ${JSON.stringify(name)}; the first word must be one of ${Object.keys(COMMANDS).join(', ')}`,
    )
  try {
    const { flags, words } = parseFlags(args, { ...command.flags, help: FLAGS.help })
    if (flags.help) return helpOf(command)
    if (words.length > 0 && !command.takesWords) throw new CallError(`unexpected argument ${JSON.stringify(words[0])}`)
    return command.act(flags, io, words)
  } catch (error) {
    throw error instanceof CallError ? new CallError(`${error.message}\nSee "kube-whatif ${name} --help".`) : error
  }
}

/** Returns the exit code. A fault of our own counts as 2, so that it never passes for a refusal. */
export async function cli(args: string[], io: Io): Promise<number> {
  if (args.length === 0) {
    io.err(overview())
    return EXIT.wrongCall
  }
  try {
    const result = await dispatch(args, io)
    if (typeof result === 'number') return result
    io.out(result)
    return EXIT.accepted
  } catch (error) {
    const isExpected = error instanceof CallError || error instanceof ScenarioError
    io.err(
      isExpected ? `error: ${error.message}` : `kube-whatif failed, which is a bug in it: ${(error as Error).stack}`,
    )
    return EXIT.wrongCall
  }
}
