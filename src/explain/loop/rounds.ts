// Lets a controller and its rival take turns until they rest, or plainly never will.
import type { Engine } from '../../engine/engine.ts'
import { targetOf, type Write } from '../../engine/write.ts'
import { jsonText } from '../../values/go-text.ts'
import type { JsonObject } from '../../values/json.ts'
import { pathText, valueAt } from '../../values/path.ts'
import { DEFINITION_KIND } from '../../kinds/registry.ts'
import { withMetadata } from '../../clients/kubectl/simple-verbs.ts'
import { offeredRelease, ScenarioError } from '../../releases/offered.ts'
import type { Step } from '../../scenario/scenario.ts'
import { content } from '../asked.ts'
import { differences } from '../differences.ts'
import { ClusterRun, type Move, type Writer } from './cluster-run.ts'
import { Controller } from './controller.ts'
import { ApiServer, autoscaler } from './rivals.ts'
import type { Blame, Loop, Reconciliation, Turn } from './settings.ts'

const MOST_ROUNDS = 5

export interface Played extends Omit<Reconciliation, 'remedies' | 'rewritten'> {
  /** Absent where the manifest couldn't be read. */
  subject?: Write
  live: JsonObject | null
}

type Finding = Pick<Played, 'verdict' | 'summary' | 'fields'>

const probe = (submitted: string): Step => ({ verb: 'create', submitted, separately: true, validate: 'ignore' })

function controllerOf(name: string, { submitted, address, release }: Write, settings: Loop): Controller {
  const manifest = withMetadata(submitted as JsonObject, { namespace: address!.namespace })
  return new Controller(name, manifest, settings, address!.resource, release)
}

async function rivalsOf(engine: Engine, run: ClusterRun, loop: Loop, subject: Write): Promise<Writer[]> {
  const { rival } = loop
  const { resource, name, namespace } = subject.address!
  if (!rival) return []
  if (rival.type === 'autoscaler')
    return [
      autoscaler(rival.replicas, resource, targetOf({ ...subject, accepted: true, current: { metadata: { name } } })!),
    ]
  if (rival.type === 'api-server') {
    if (resource.id !== DEFINITION_KIND)
      throw new ScenarioError('A second API server takes turns only on a CustomResourceDefinition.')
    const releases = [subject.release.name, offeredRelease(rival.kubernetes).name]
    return releases.map(
      (release) => new ApiServer(engine, release, rival.guard ?? true, subject.submitted as JsonObject),
    )
  }
  const other = (await run.rehearse({ ...probe(rival.desired), namespace })).at(-1)!
  if (!other.address) throw new ScenarioError(`The other operator's manifest can't be read: ${other.terminal}`)
  if (other.address.resource.id !== resource.id || other.address.name !== name)
    throw new ScenarioError(`The other operator's manifest must be for the ${resource.kind} "${name}" too.`)
  return [
    controllerOf('other-operator', other, {
      ...loop,
      compare: 'only-set',
      write: 'update',
      trustLive: [],
      matchBy: [],
    }),
  ]
}

function refused(writer: string, { refusal, terminal }: Write): Finding {
  const reason = refusal?.message ?? terminal
  const causes = refusal?.status.details?.causes ?? []
  const fields = refusal?.errors.map(({ path }, at) => ({ path, reason: causes[at]?.message ?? reason })) ?? []
  return {
    verdict: 'refused',
    summary: `The ${writer}'s write is refused: ${reason}`,
    fields: [...fields, ...(refusal?.paths ?? []).map((path) => ({ path, reason }))],
  }
}

/** For a write that was stored though its writer compared nothing. */
function storedFields({ existing, current, address, trace }: Write): Blame[] {
  const changed = differences(existing && content(existing), current && content(current), address?.resource.shape)
  if (changed.length > 0) return changed.map(({ path }) => ({ path, reason: 'Each write changes it.' }))
  const refilled = trace.filter(({ stage, path }) => stage === 'defaults' && valueAt(existing, path) !== undefined)
  return refilled.map(({ path }) => ({
    path,
    reason:
      'Each write takes this out and the defaults put it back. This release counts that as a change, and stores a new time in managedFields.',
  }))
}

function looping(moves: Move[]): Finding {
  const reasons = new Map<string, Blame>()
  for (const { fields, write } of moves)
    for (const { path, reason } of fields.length === 0 && write?.stored ? storedFields(write) : fields) {
      const earlier = reasons.get(pathText(path))
      reasons.set(pathText(path), { path, reason: earlier ? `${earlier.reason} ${reason}` : reason })
    }
  const stores = moves.filter(({ write }) => write?.stored).length
  const summary =
    stores > 1
      ? 'The writers undo each other: each stores a write in every round.'
      : stores === 1
        ? 'A write is stored in every round, and each one wakes the controller again.'
        : 'The controller sends a write in every round, though the server stores nothing.'
  return { verdict: 'loops', summary, fields: [...reasons.values()] }
}

function resting(fields: Blame[], rounds: Turn[][]): Finding {
  if (fields.length > 0)
    return {
      verdict: 'never-lands',
      summary: 'The controller rests, though the object never becomes what its manifest says.',
      fields,
    }
  const stored = rounds.flat().filter((turn) => turn.stored).length
  const writes = `${stored} stored ${stored === 1 ? 'write' : 'writes'}`
  return {
    verdict: 'settles',
    summary: stored === 0 ? 'There is nothing to write.' : `All is at rest after ${writes}.`,
    fields,
  }
}

export async function playRounds(engine: Engine, loop: Loop): Promise<Played> {
  const { kubernetes, featureGates, serviceCIDRs, nodePortRange, steps = [] } = loop
  const run = new ClusterRun(engine, { kubernetes, featureGates, serviceCIDRs, nodePortRange, steps })
  const rounds: Turn[][] = []
  const documents = await run.rehearse(probe(loop.desired))
  const subject = documents.at(-1)!
  const end = (finding: Finding): Played => ({
    ...finding,
    rounds,
    caveats: [...run.caveats],
    live: run.live,
    ...(subject.address && { subject }),
  })
  const unread = documents.find(({ address }) => !address)
  if (unread) return end(refused('controller', unread))
  for (const { submitted } of documents.slice(0, -1)) {
    const write = await run.write({ verb: 'apply', submitted: jsonText(submitted) })
    if (!write.accepted) return end(refused('controller', write))
  }
  run.live = subject.existing

  const controller = controllerOf('controller', subject, loop)
  const writers = [controller, ...(await rivalsOf(engine, run, loop, subject))]
  let last: Write | undefined
  for (;;) {
    const [turns, moves]: [Turn[], Move[]] = [[], []]
    rounds.push(turns)
    for (const writer of writers) {
      const move = await writer.move(run)
      moves.push(move)
      turns.push(run.turnOf(writer, move))
      if (move.write?.accepted === false) return end(refused(writer.name, move.write))
    }
    last = moves[0]!.write ?? last
    const isBusy = moves.some(({ write, fields }) => write?.stored || (fields.length > 0 && write!.sent.length > 0))
    if (!isBusy) return end(resting(controller.missing(run.live ?? {}, last), rounds))
    if (rounds.length === MOST_ROUNDS) return end(looping(moves))
  }
}
