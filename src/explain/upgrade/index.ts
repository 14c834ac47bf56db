// Checks manifests against a later release of Kubernetes: each is written to an empty cluster on both.
import type { PlayedStep } from '../../engine/engine.ts'
import type { Write } from '../../engine/write.ts'
import { gatesProblem, usableGates } from '../../releases/gate-settings.ts'
import { offeredRelease, ScenarioError } from '../../releases/offered.ts'
import { usableRuntimeConfig, wholeRuntimeConfigProblem } from '../../releases/runtime-config.ts'
import { plainCopy } from '../../values/json.ts'
import { checkedObjectOf, clusterNotes, lineOfField, unreadableNote } from '../review/checked-object.ts'
import { withoutCopies } from '../review/cluster-copies.ts'
import { namespacesAndCrdsFirst, readInput } from '../review/documents.ts'
import { censorFor } from '../review/secrets.ts'
import { engineFor, settingsOf, stepOptionsOf, Story } from '../review/story.ts'
import type { CheckedObject, ClusterOptions } from '../review/types.ts'
import { compareReleases, type Diverging } from './compare-releases.ts'
import type { Upgrade, UpgradedObject, UpgradeRequest } from './types.ts'

export { upgradeOf, type UpgradedWrite } from './compare-releases.ts'

/** A hint may try its remedy, which plays all the manifests again. */
const MOST_EXPLAINED = 50

interface Run {
  story: Story
  rounds: PlayedStep[]
  /** By file and place in it. */
  writes: Map<string, Write>
}

/** A flag must hold on one of the two ends. Each release then sets aside those that it wouldn't take. */
function checkFlags({ featureGates = {}, runtimeConfig = {}, from, to }: UpgradeRequest): void {
  const [atStart, atEnd] = [from, to].map((release) => {
    const { minor } = offeredRelease(release)
    return gatesProblem(featureGates, minor) ?? wholeRuntimeConfigProblem(runtimeConfig, minor)
  })
  if (atStart && atEnd) throw new ScenarioError(atEnd)
}

function flagsOn(kubernetes: string, { featureGates = {}, runtimeConfig = {} }: UpgradeRequest): ClusterOptions {
  const { minor } = offeredRelease(kubernetes)
  return {
    kubernetes,
    featureGates: usableGates(featureGates, minor),
    runtimeConfig: usableRuntimeConfig(runtimeConfig, minor),
  }
}

function checked({ story, rounds }: Run, write: Write, withHints: boolean): Promise<CheckedObject> {
  const played = rounds.find(({ index }) => index === write.step)
  if (!played) throw new Error(`no step ${write.step} was played`)
  return checkedObjectOf(story, played, write, withHints)
}

async function upgradedObject(
  run: Run,
  { write, since, differences }: Diverging,
  withHints: boolean,
): Promise<UpgradedObject> {
  const object = await checked(run, write, withHints && !write.accepted)
  const censor = censorFor(write, run.story.textAt(write))
  const censored = differences.map((one) => ({ ...one, message: one.message && censor.message(one.message) }))
  return {
    ...object,
    line: lineOfField(run.story, write, differences[0]?.path) ?? object.line,
    warnings: censored.flatMap(({ sort, message }) => (sort === 'warned' && message ? [message] : [])),
    since,
    differences: censored,
  }
}

/** Rejects with a ScenarioError for faulty options. */
export async function upgrade(request: UpgradeRequest): Promise<Upgrade> {
  const from = offeredRelease(request.from).name
  const to = offeredRelease(request.to).name
  checkFlags(request)
  const options = { ...stepOptionsOf(request, 'apply'), separately: true }
  const { readable, unreadable, skipped } = readInput(request.manifests, 'manifests')
  const documents = namespacesAndCrdsFirst(readable)
  const cluster = withoutCopies(request.cluster, documents, request.namespace)
  let phase = ''
  const engine = engineFor(request, () => phase)

  const playOn = async (release: string): Promise<Run> => {
    phase = `On ${release}`
    const story = new Story(engine, settingsOf({ ...request, cluster, ...flagsOn(release, request) }))
    const rounds = await story.writeAll(documents, options)
    const ofText = rounds.flatMap(({ writes }) => writes).filter(({ prunedFrom }) => !prunedFrom)
    const keyOf = (write: Write): string => JSON.stringify([story.placeOf(write), write.source.path])
    return { story, rounds, writes: new Map(ofText.map((write) => [keyOf(write), write])) }
  }
  const last = await playOn(to)
  const writesOn = async (release: string): Promise<Run['writes']> =>
    (release === to ? last : await playOn(release)).writes
  const diverging = await compareReleases(writesOn, from, to)

  phase = 'Looking for hints'
  const objects: UpgradedObject[] = []
  for (const one of diverging) objects.push(await upgradedObject(last, one, objects.length < MOST_EXPLAINED))
  const listed = new Set(diverging.map(({ write }) => write))
  const others = await Promise.all(
    [...last.writes.values()].filter((write) => !listed.has(write)).map((write) => checked(last, write, false)),
  )
  const start = await engine.start(last.story.scenario)
  return plainCopy({
    from,
    to,
    verb: options.verb,
    total: last.writes.size,
    objects,
    unchecked: others.filter(({ effect, caveats }) => effect === 'refused' || caveats.length > 0),
    notes: [...clusterNotes(start, cluster), ...unreadable.map(unreadableNote), ...skipped],
  })
}
