// From flags and files to a scenario whose steps remember their files.
import { toLink, type Scenario, type Step, type Verb } from '../index.ts'
import {
  equal,
  guessExistingVerb,
  linesBetween,
  ORIGIN_VERBS,
  readManifests,
  VERB_TABLE,
  withLineFeeds,
  type Engine,
  type Manifest,
  type PlayedStep,
  type Write,
} from '../workbench/cli-entry.ts'
import type { File } from './files.ts'
import { choice, DEFAULT_PORT, type Flags } from './flags.ts'
import { CallError, type Io } from './io.ts'
import { reportClusterTroubles, reportTroubles, type Sourced } from './report.ts'
import type { Settings } from './settings.ts'

type Options = Omit<Step, 'submitted'>

export const stepOf = ({ name, text }: File, options: Options): Sourced => ({
  step: { ...options, submitted: text },
  files: [{ name, firstLine: 1 }],
})

/** Undefined if kubectl can't read one of them. */
function manifestsOf({ step }: Sourced): Manifest[] | undefined {
  const entries = readManifests(step)
  const manifests = entries.flatMap((entry) => ('manifest' in entry ? [entry.manifest] : []))
  return manifests.length === entries.length ? manifests : undefined
}

function joined(files: File[], options: Options): Sourced {
  const step = { ...options, submitted: '' }
  const sourced: Sourced = { step, files: [] }
  let firstLine = 1
  for (const { name, text } of files) {
    const lines = withLineFeeds(text)
    step.submitted += sourced.files.length > 0 ? `---\n${lines}` : lines
    sourced.files.push({ name, firstLine })
    firstLine += linesBetween(lines, 0, Infinity) + 1
  }
  return sourced
}

/** YAML documents are read one by one, so they mean the same in any file. Only a file's start can make it JSON. */
const isPlainYaml = ({ text }: File): boolean => !/^\s*[{[\uFEFF]/.test(text) && !text.startsWith('\uFEFF')

/** A text that names a kind holds an object, or a fault, unless it is a List. That spares reading most files twice. */
const isEmpty = (sourced: Sourced): boolean =>
  !/^kind: (?!\S*List)/m.test(sourced.step.submitted) && manifestsOf(sourced)?.length === 0

/**
 * Several files are one call of kubectl, and so one step: a kind or a namespace that a later file makes isn't there
 * yet. But a fault stops only its own file, so then each file is a step.
 */
export function stepsOf(files: File[], options: Options): Sourced[] {
  const apart = files.map((file) => stepOf(file, options))
  if (files.length === 1) return apart
  const together = joined(files, options)
  const manifests = manifestsOf(together)
  const readsAlike = manifests && (files.every(isPlainYaml) || equal(manifests, apart.flatMap(manifestsOf)))
  return readsAlike ? [together] : apart.filter((sourced) => !isEmpty(sourced))
}

/** The cluster with its existing objects in it. */
export interface Start {
  scenario: Scenario
  writes: Write[]
  last: Pick<PlayedStep, 'cluster'>
}

/** Helm upgrades what Helm installed. Otherwise a live object is stored as it is, and a manifest is applied. */
function originOf({ text }: File, flags: Flags): Verb {
  const stated = choice('existing-verb', flags['existing-verb'], ORIGIN_VERBS)
  if (stated) return stated
  if (/uid|resourceVersion/.test(text) && guessExistingVerb(text) === 'store') return 'store'
  return flags.verb === 'helm' || flags.verb === 'helm3' ? flags.verb : 'apply'
}

/** Each file is a step. But pruning and Helm look back at one step only, so for them the files are joined. */
function existingSteps(files: File[], flags: Flags): Sourced[] {
  const optionsFor = (verb: Verb): Options => ({
    verb,
    namespace: flags.namespace,
    ...(VERB_TABLE[verb].client === 'helm' ? { helmRelease: flags['helm-release'] } : { separately: true }),
  })
  const apart = files
    .map((file) => stepOf(file, optionsFor(originOf(file, flags))))
    .filter((sourced) => !isEmpty(sourced))
  const [verb, another] = new Set(apart.map(({ step }) => step.verb))
  if (!verb || apart.length === 1 || !(flags.prune || VERB_TABLE[verb].client === 'helm')) return apart
  const steps = another ? apart : stepsOf(files, optionsFor(verb))
  if (steps.length === 1) return steps
  throw new CallError('the existing files must be readable and of one sort here: all live objects, or all manifests')
}

/** No verdict on a write means anything if what it starts from is refused. */
export async function startFrom(
  files: File[],
  settings: Settings,
  flags: Flags,
  engine: Engine,
  io: Io,
): Promise<Start> {
  choice('existing-verb', flags['existing-verb'], ORIGIN_VERBS)
  const steps = existingSteps(files, flags)
  const scenario = { ...settings, steps: steps.map(({ step }) => step) }
  const playedSteps = await engine.play(scenario)
  await reportClusterTroubles(engine, scenario, io)
  for (const [at, sourced] of steps.entries())
    for (const write of playedSteps[at]?.writes ?? [])
      reportTroubles(write.accepted ? { ...write, warnings: [], terminal: '' } : write, sourced, io)
  const writes = playedSteps.flatMap((playedStep) => playedStep.writes)
  if (writes.some(({ accepted }) => !accepted))
    throw new CallError('the existing objects cannot be put into the cluster')
  return { scenario, writes, last: playedSteps.at(-1) ?? (await engine.start(scenario)) }
}

export const linkTo = async (scenario: Scenario, { page }: Flags): Promise<string> =>
  (page ?? `http://127.0.0.1:${DEFAULT_PORT}/`).replace(/#.*/s, '') + (await toLink(scenario))
