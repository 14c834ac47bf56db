// From flags and files to a scenario whose steps remember their files.
import type { Engine } from '../engine/engine.ts'
import type { Write } from '../engine/write.ts'
import { equal } from '../values/json.ts'
import { guessExistingVerb } from '../explain/existing.ts'
import { readManifests, type Manifest } from '../clients/kubectl/manifests.ts'
import type { FeatureGates } from '../releases/release.ts'
import { toLink } from '../scenario/link.ts'
import type { Scenario, Step } from '../scenario/scenario.ts'
import { withLineFeeds } from '../yaml/documents.ts'
import { linesBetween } from '../yaml/positions.ts'
import type { File } from './files.ts'
import { choice, DEFAULT_PORT, type Flags } from './flags.ts'
import { ORIGIN_VERBS } from '../scenario/verbs.ts'
import { CallError, type Io } from './io.ts'
import { reportTroubles, type Sourced } from './report.ts'

export type Settings = Omit<Scenario, 'steps'>
type Options = Omit<Step, 'submitted'>

function gatesOf(lists: string[]): FeatureGates {
  const settings = lists.flatMap((list) => list.split(',')).filter((setting) => setting.trim() !== '')
  return Object.fromEntries(
    settings.map((setting) => {
      const [, name, value] = /^\s*(\w+)\s*=\s*(true|false)\s*$/i.exec(setting) ?? []
      if (!name) throw new CallError(`--feature-gates takes NAME=true or NAME=false, not ${JSON.stringify(setting)}`)
      return [name, value!.toLowerCase() === 'true']
    }),
  )
}

/** The flags win over `base`, and their gates merge with its gates. */
export function withCluster<T extends Settings>(base: T, flags: Flags): T {
  const { kubernetes, 'feature-gates': gates, 'service-cidrs': ranges, 'node-port-range': nodePortRange } = flags
  return {
    ...base,
    ...(kubernetes !== undefined && { kubernetes }),
    ...(gates && { featureGates: { ...base.featureGates, ...gatesOf(gates) } }),
    ...(ranges !== undefined && { serviceCIDRs: ranges.split(',') }),
    ...(nodePortRange !== undefined && { nodePortRange }),
  }
}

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
