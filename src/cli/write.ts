// create, replace, apply, diff and delete, each on the objects of files.
import type { Step, Verb } from '../index.ts'
import { VALIDATIONS, VERB_TABLE } from '../workbench/cli-entry.ts'
import { defineCommand, type Command } from './command.ts'
import { readFiles } from './files.ts'
import { choice, CLUSTER_FLAGS, flagsNamed, INPUT_FLAGS, OUTPUT_FLAGS, type FlagName, type Flags } from './flags.ts'
import { CallError, EXIT, type Io } from './io.ts'
import { kubectlDiff, outputOf, type Output } from './output.ts'
import { stepsOf } from './plan.ts'
import { exitCodeOf, play, type Played } from './play.ts'

/** The flags that a step has no key of its own for. The engine reads them as kubectl does. */
const PASSED_ON = [
  'dry-run',
  'selector',
  'save-config',
  'force',
  'cascade',
  'grace-period',
  'now',
  'ignore-not-found',
  'wait',
  'timeout',
] as const

function passedOn(flags: Flags): string[] | undefined {
  const words = PASSED_ON.flatMap((name) => {
    const value = flags[name]
    return value === undefined ? [] : value === true || value === 'unchanged' ? `--${name}` : `--${name}=${value}`
  })
  return words.length > 0 ? words : undefined
}

export function optionsOf(verb: Verb, flags: Flags): Omit<Step, 'submitted'> {
  const { namespace, subresource, as, prune, 'as-group': asGroups, 'helm-release': helmRelease } = flags
  const { 'field-manager': fieldManager, 'force-conflicts': force } = flags
  if (asGroups && !as) throw new CallError('--as-group needs --as')
  const mode = choice('validate', flags.validate, [...VALIDATIONS, 'true', 'false'])
  const validate = mode === 'true' ? 'strict' : mode === 'false' ? 'ignore' : mode
  return { verb, namespace, subresource, fieldManager, force, validate, as, asGroups, prune, helmRelease }
}

const APPLYING_VERBS = ['apply', 'server-side-apply', 'helm', 'helm3', 'raw-apply'] as const
const FLAG_OF_OPTION = {
  force: 'force-conflicts',
  subresource: 'subresource',
  fieldManager: 'field-manager',
  validate: 'validate',
  prune: 'prune',
  helmRelease: 'helm-release',
} as const

function applyingVerb(flags: Flags): Verb {
  const named = choice('verb', flags.verb, APPLYING_VERBS)
  if (named && flags['server-side'] !== undefined)
    throw new CallError('cannot specify --verb and --server-side together')
  const verb = named ?? (flags['server-side'] ? 'server-side-apply' : 'apply')
  const { options, client } = VERB_TABLE[verb]
  const misfits = [
    ...Object.entries(FLAG_OF_OPTION).flatMap(([option, flag]) =>
      options.some((taken) => taken === option) ? [] : [flag],
    ),
    ...(client === 'kubectl' ? [] : PASSED_ON),
  ]
  const misfit = misfits.find((flag) => flags[flag])
  if (!misfit) return verb
  const needsServerSide = verb === 'apply' && misfit !== 'helm-release'
  throw new CallError(
    needsServerSide ? `--${misfit} only works with --server-side` : `--${misfit} doesn't work with the verb ${verb}`,
  )
}

/** kubectl's own --prune goes with a client-side apply alone. The other verbs delete all that the files lack. */
function withPruning(options: Omit<Step, 'submitted'>, flags: Flags, io: Io): Omit<Step, 'submitted'> {
  const { verb, prune, flags: words = [] } = options
  const { all, selector, 'prune-allowlist': kinds = [] } = flags
  if (!prune) return options
  if (verb === 'apply') {
    if (!all && !selector) io.err('caveat: kubectl refuses --prune without --all or -l. This is what --all would do.')
    const pruning = ['--prune', ...(selector ? [] : ['--all']), ...kinds.map((kind) => `--prune-allowlist=${kind}`)]
    return { ...options, prune: undefined, flags: [...words, ...pruning] }
  }
  if (kinds.length > 0) throw new CallError(`--prune-allowlist doesn't work with the verb ${verb}`)
  if (verb === 'server-side-apply')
    io.err(
      'caveat: kubectl refuses --prune beside --server-side without an ApplySet, which is not modelled. Here each existing object that the files lack is deleted.',
    )
  return options
}

async function submit(verb: Verb, flags: Flags, output: Output | undefined, io: Io): Promise<Played> {
  if (!flags.filename) throw new CallError('must specify a file with -f')
  if (flags.all && flags.selector) throw new CallError('cannot set --all and --selector at the same time')
  const options = withPruning({ ...optionsOf(verb, flags), flags: passedOn(flags) }, flags, io)
  const files = await readFiles(flags.filename, flags.recursive, io)
  const existing = await readFiles(flags.existing ?? [], flags.recursive, io)
  const steps = stepsOf(files, options)
  if (steps.length > 1 && (flags.prune || VERB_TABLE[verb].client === 'helm'))
    throw new CallError(
      "the files can't be read as one text, so what they lack isn't known: check each with apply alone",
    )
  return play({ existing, stepsAfter: () => steps, output }, flags, io)
}

const FORCING: FlagName[] = ['force', 'cascade', 'grace-period', 'wait', 'timeout']
const APPLYING: FlagName[] = [
  'server-side',
  'force-conflicts',
  'verb',
  'helm-release',
  'field-manager',
  'selector',
  'prune',
  'prune-allowlist',
  'all',
]

function writing(verb: 'create' | 'replace' | 'apply' | 'delete', own: FlagName[], otherUsage: string[] = []): Command {
  return defineCommand({
    summary: `What kubectl ${verb} would do`,
    usage: [`${verb} -f FILE [--existing FILE]`, ...otherUsage],
    flags: { ...INPUT_FLAGS, ...flagsNamed(...own, 'dry-run'), ...CLUSTER_FLAGS, ...OUTPUT_FLAGS },
    act: async (flags, io) =>
      exitCodeOf(await submit(verb === 'apply' ? applyingVerb(flags) : verb, flags, outputOf(flags), io)),
  })
}

export const create = writing(
  'create',
  ['field-manager', 'validate', 'selector', 'save-config'],
  ['create TYPE NAME [flags of kubectl]'],
)
export const replace = writing('replace', ['field-manager', 'subresource', 'validate', 'save-config', ...FORCING])
export const apply = writing('apply', [...APPLYING, 'subresource', 'validate', ...FORCING])
export const remove = writing(
  'delete',
  ['selector', 'ignore-not-found', 'now', ...FORCING],
  ['delete (TYPE NAME | TYPE -l SELECTOR) --existing FILE'],
)

export const diff = defineCommand({
  summary: 'What an apply would change, as kubectl diff shows it',
  usage: ['diff -f FILE [--existing FILE]'],
  flags: {
    ...INPUT_FLAGS,
    ...flagsNamed(...APPLYING),
    ...CLUSTER_FLAGS,
    ...flagsNamed('show-managed-fields', 'show-secrets', 'explain', 'link', 'page'),
  },
  exitCodes: 'Exit codes: 0 no difference, 1 a difference, 2 a refusal, a wrong call or an unreadable file.',
  async act(flags, io) {
    const played = await submit(applyingVerb(flags), flags, kubectlDiff(flags), io)
    if (exitCodeOf(played) !== EXIT.accepted) return EXIT.wrongCall
    return played.printed === '' ? EXIT.accepted : EXIT.different
  },
})
