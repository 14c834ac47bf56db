// create, replace, apply, patch and delete.
import { Engine } from '../engine/engine.ts'
import type { Write } from '../engine/write.ts'
import { VALIDATIONS, type Step, type Verb } from '../scenario/scenario.ts'
import { explanation } from './explanation.ts'
import { onlyFile, readFile, readFiles, type File } from './files.ts'
import { choice, type Flags } from './flags.ts'
import { CallError, EXIT, type Io } from './io.ts'
import { WRITE_FORMATS, writesText } from './output.ts'
import { linkTo, startFrom, stepOf, stepsOf, settingsFrom, type Start } from './plan.ts'
import { reportMishaps, reportTroubles, successLine, type Sourced } from './report.ts'
import { namedTarget, targetsIn } from './target.ts'

function optionsOf(verb: Verb, flags: Flags): Omit<Step, 'submitted'> {
  const { namespace, subresource, 'field-manager': fieldManager, 'force-conflicts': force } = flags
  const mode = choice('validate', flags.validate, [...VALIDATIONS, 'true', 'false'])
  const validate = mode === 'true' ? 'strict' : mode === 'false' ? 'ignore' : mode
  return { verb, namespace, subresource, fieldManager, force, validate, as: flags.as, asGroups: flags['as-group'] }
}

async function play(existing: File[], stepsAfter: (start: Start) => Sourced[], flags: Flags, io: Io): Promise<number> {
  const format = choice('output', flags.output, WRITE_FORMATS)
  const engine = new Engine()
  const start = await startFrom(existing, await settingsFrom(flags, io), flags, engine, io)
  const steps = stepsAfter(start)
  const scenario = { ...start.scenario, steps: [...start.scenario.steps, ...steps.map(({ step }) => step)] }
  const playedSteps = (await engine.play(scenario)).slice(start.scenario.steps.length)
  // With -o, standard output holds nothing else.
  const aside = format ? io.err : io.out
  for (const [at, { writes }] of playedSteps.entries()) {
    const said = reportMishaps(steps[at]!, io)
    for (const write of writes) {
      reportTroubles(write, steps[at]!, io)
      if (successLine(write) && (!format || flags.explain)) aside(successLine(write))
      if (flags.explain) for (const line of await explanation(engine, scenario, write, steps[at]!, said)) aside(line)
    }
  }
  const writes = playedSteps.flatMap((playedStep): Write[] => playedStep.writes)
  const accepted = writes.filter((write) => write.accepted)
  const text = format && writesText(accepted, format, flags['show-managed-fields'])
  if (text) io.out(text)
  if (flags.link) aside(await linkTo(scenario, flags))
  return accepted.length === writes.length ? EXIT.accepted : EXIT.refused
}

export async function submit(verb: Verb, flags: Flags, io: Io): Promise<number> {
  if (!flags.filename) throw new CallError('must specify a file with -f')
  for (const name of ['force-conflicts', 'subresource'] as const)
    if (verb === 'apply' && flags[name] && !flags['server-side'])
      throw new CallError(`--${name} only works with --server-side`)
  const options = optionsOf(flags['server-side'] ? 'server-side-apply' : verb, flags)
  const files = await readFiles(flags.filename, flags.recursive, io)
  return play(await readFiles(flags.existing ?? [], flags.recursive, io), () => stepsOf(files, options), flags, io)
}

async function givenPatch({ patch: text, 'patch-file': path }: Flags, io: Io): Promise<File | undefined> {
  if (text !== undefined && path !== undefined) throw new CallError('cannot specify --patch and --patch-file together')
  if (text) return { name: '--patch', text }
  return path === undefined ? undefined : readFile(path, io)
}

/** Beside `-p`, `-f` names the objects as it does for kubectl. Alone it holds the patch. */
export async function patch(flags: Flags, io: Io, words: string[]): Promise<number> {
  const options = optionsOf(`${choice('type', flags.type, ['strategic', 'merge', 'json']) ?? 'strategic'}-patch`, flags)
  const given = await givenPatch(flags, io)
  if (!given && (!flags.filename || flags.patch === ''))
    throw new CallError('must specify --patch or --patch-file containing the contents of the patch')
  const file = given ?? (await onlyFile(flags.filename, io))
  const objects = given && flags.filename && (await readFiles(flags.filename, flags.recursive, io))
  if (objects && words.length > 0) throw new CallError('name the object either with -f or as TYPE/NAME')
  const existing = flags.existing ? await readFiles(flags.existing, flags.recursive, io) : (objects ?? [])
  const stepsAfter = ({ writes }: Start): Sourced[] =>
    (objects ? targetsIn(objects) : [namedTarget(words, writes, flags.namespace)]).map((target) =>
      stepOf(file, { ...options, target }),
    )
  return play(existing, stepsAfter, flags, io)
}
