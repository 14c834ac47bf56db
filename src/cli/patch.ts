// `patch`, with the patch or its objects in files.
import type { Target } from '../index.ts'
import { loadCommandLine, typeLabel } from '../workbench/cli-entry.ts'
import { defineCommand } from './command.ts'
import { onlyFile, readFile, readFiles, type File } from './files.ts'
import { choice, CLUSTER_FLAGS, flagsNamed, INPUT_FLAGS, OUTPUT_FLAGS, type Flags } from './flags.ts'
import { CallError, type Io } from './io.ts'
import { outputOf } from './output.ts'
import { stepOf, type Start } from './plan.ts'
import { exitCodeOf, play } from './play.ts'
import type { Sourced } from './report.ts'
import { namedTarget, targetsIn } from './target.ts'
import { optionsOf } from './write.ts'

async function givenPatch({ patch: text, 'patch-file': path }: Flags, io: Io): Promise<File | undefined> {
  if (text !== undefined && path !== undefined) throw new CallError('cannot specify --patch and --patch-file together')
  if (text) return { name: '--patch', text }
  return path === undefined ? undefined : readFile(path, io)
}

/** The verbs for a patch have no dry run, so such a patch goes as a command line. */
async function dryStep(target: Target, type: string, { text }: File, flags: Flags): Promise<Sourced> {
  const { joinWords } = await loadCommandLine()
  const passed = (['dry-run', 'subresource', 'field-manager', 'output', 'show-managed-fields'] as const).flatMap(
    (name) => (flags[name] === undefined ? [] : `--${name}=${flags[name]}`),
  )
  const submitted = joinWords([
    'kubectl',
    'patch',
    `${typeLabel(target)}/${target.name}`,
    `--type=${type}`,
    '-p',
    text,
    ...passed,
  ])
  const { as, asGroups } = optionsOf('kubectl', flags)
  return stepOf(
    { name: 'command', text: submitted },
    { verb: 'kubectl', namespace: target.namespace ?? flags.namespace, as, asGroups },
  )
}

export const patch = defineCommand({
  summary: 'What kubectl patch would do',
  usage: [
    'patch [TYPE/NAME] --existing FILE (-p TEXT | --patch-file FILE | -f PATCH_FILE)',
    'patch -f FILE (-p TEXT | --patch-file FILE) [--existing FILE]',
  ],
  flags: {
    ...INPUT_FLAGS,
    ...flagsNamed('type', 'patch', 'patch-file', 'field-manager', 'subresource', 'dry-run'),
    ...CLUSTER_FLAGS,
    ...OUTPUT_FLAGS,
  },
  takesWords: true,
  // Beside `-p`, `-f` names the objects as it does for kubectl. Alone it holds the patch.
  async act(flags, io, words) {
    const type = choice('type', flags.type?.toLowerCase(), ['strategic', 'merge', 'json']) ?? 'strategic'
    const options = optionsOf(`${type}-patch`, flags)
    // No call stores anything, so a dry run in the server is what a patch is anyway.
    const isDry = flags['dry-run'] !== undefined && flags['dry-run'] !== 'server' && flags['dry-run'] !== 'none'
    const output = isDry ? undefined : outputOf(flags)
    const given = await givenPatch(flags, io)
    if (!given && (!flags.filename || flags.patch === ''))
      throw new CallError('must specify --patch or --patch-file containing the contents of the patch')
    const file = given ?? (await onlyFile(flags.filename, io))
    const objects = given && flags.filename && (await readFiles(flags.filename, flags.recursive, io))
    if (objects && words.length > 0) throw new CallError('name the object either with -f or as TYPE/NAME')
    const existing = flags.existing ? await readFiles(flags.existing, flags.recursive, io) : (objects ?? [])
    async function stepsAfter(start: Start): Promise<Sourced[]> {
      const targets = objects ? targetsIn(objects) : [await namedTarget(words, start, flags.namespace)]
      if (isDry) return Promise.all(targets.map((target) => dryStep(target, type, file, flags)))
      return targets.map((target) => stepOf(file, { ...options, target }))
    }
    return exitCodeOf(
      await play({ existing, stepsAfter, output, kubectlFormat: isDry ? flags.output : undefined }, flags, io),
    )
  },
})
