// From flags and files to a scenario whose steps remember their files.
import { toLink, type Scenario, type Step } from '../index.ts'
import {
  equal,
  guessExistingVerb,
  linesBetween,
  ORIGIN_VERBS,
  readManifests,
  withLineFeeds,
  type Engine,
  type Manifest,
  type Write,
} from '../workbench/cli-entry.ts'
import type { File } from './files.ts'
import { choice, DEFAULT_PORT, type Flags } from './flags.ts'
import { CallError, type Io } from './io.ts'
import { reportTroubles, type Sourced } from './report.ts'
import type { Settings } from './settings.ts'

export { settingsFrom, type Settings } from './settings.ts'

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

/**
 * Several files are one call of kubectl, and so one step: a kind or a namespace that a later file makes isn't there
 * yet. But a fault stops only its own file, so then each file is a step.
 */
export function stepsOf(files: File[], options: Options): Sourced[] {
  const apart = files.map((file) => stepOf(file, options))
  if (files.length === 1) return apart
  const texts = files.map(({ text }) => withLineFeeds(text))
  let nextLine = 1
  const together = {
    step: { ...options, submitted: texts.join('---\n') },
    files: files.map(({ name }, at) => {
      const firstLine = nextLine
      nextLine += linesBetween(texts[at]!, 0, Infinity) + 1
      return { name, firstLine }
    }),
  }
  const manifests = apart.map(manifestsOf)
  const readsAlike = !manifests.includes(undefined) && equal(manifestsOf(together), manifests.flat())
  return readsAlike ? [together] : apart.filter((_, at) => manifests[at]?.length !== 0)
}

/** The cluster with its existing objects in it. */
export interface Start {
  scenario: Scenario
  writes: Write[]
}

/** No verdict on a write means anything if what it starts from is refused. */
export async function startFrom(
  files: File[],
  settings: Settings,
  flags: Flags,
  engine: Engine,
  io: Io,
): Promise<Start> {
  const verb = choice('existing-verb', flags['existing-verb'], ORIGIN_VERBS)
  const steps = files
    .map((file) =>
      stepOf(file, { verb: verb ?? guessExistingVerb(file.text), separately: true, namespace: flags.namespace }),
    )
    .filter((sourced) => manifestsOf(sourced)?.length !== 0)
  const scenario = { ...settings, steps: steps.map(({ step }) => step) }
  const writes = (await engine.play(scenario)).flatMap((playedStep) => playedStep.writes)
  for (const write of writes)
    reportTroubles(write.accepted ? { ...write, warnings: [], terminal: '' } : write, steps[write.step]!, io)
  if (writes.some(({ accepted }) => !accepted))
    throw new CallError('the existing objects cannot be put into the cluster')
  return { scenario, writes }
}

export const linkTo = async (scenario: Scenario, { page }: Flags): Promise<string> =>
  (page ?? `http://127.0.0.1:${DEFAULT_PORT}/`).replace(/#.*/s, '') + (await toLink(scenario))
