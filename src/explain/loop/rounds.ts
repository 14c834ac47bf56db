// Lets a controller and its rival take turns until they rest, or plainly never will.
import type { Engine } from '../../engine/engine.ts'
import type { Write } from '../../engine/write.ts'
import { jsonText } from '../../values/go-text.ts'
import type { JsonObject } from '../../values/json.ts'
import { pathText, valueAt } from '../../values/path.ts'
import { DEFINITION_KIND } from '../../kinds/registry.ts'
import { withMetadata } from '../../clients/kubectl/simple-verbs.ts'
import { offeredRelease, ScenarioError } from '../../releases/offered.ts'
import type { Step } from '../../scenario/scenario.ts'
import { content } from '../asked.ts'
import { differences } from '../differences.ts'
import { ClusterRun, lastWrite, type Move, type Writer } from './cluster-run.ts'
import { Controller } from './controller.ts'
import { ApiServer, autoscaler } from './rivals.ts'
import type { Blame, Loop, Reconciliation, Turn } from './settings.ts'
import { holdsSecrets, isSubject, nameOf, type Subject } from './subject.ts'

const MOST_ROUNDS = 5

export interface Played extends Omit<Reconciliation, 'remedies' | 'rewritten'> {
  /** Absent where the manifest couldn't be read. */
  subject?: Subject
  live: JsonObject | null
}

type Finding = Pick<Played, 'verdict' | 'summary' | 'fields'>

const probe = (submitted: string, namespace: string | undefined): Step => ({
  verb: 'create',
  submitted,
  namespace,
  separately: true,
  validate: 'ignore',
})

function controllerOf(name: string, { submitted, address, release }: Subject, settings: Loop): Controller {
  const manifest = withMetadata(submitted, { namespace: address.namespace })
  return new Controller(name, manifest, settings, address.resource, release)
}

async function rivalsOf(engine: Engine, run: ClusterRun, loop: Loop, subject: Subject): Promise<Writer[]> {
  const { rival } = loop
  const { resource, name, namespace } = subject.address
  if (!rival) return []
  if (rival.type === 'autoscaler')
    return [
      autoscaler(rival.replicas, resource, { apiVersion: resource.apiVersion, kind: resource.kind, name, namespace }),
    ]
  if (rival.type === 'api-server') {
    if (resource.id !== DEFINITION_KIND)
      throw new ScenarioError('A second API server takes turns only on a CustomResourceDefinition.')
    const releases = [subject.release.name, offeredRelease(rival.kubernetes).name]
    return releases.map((release) => new ApiServer(engine, release, rival.guard ?? true, subject.submitted))
  }
  const other = lastWrite(await run.rehearse(probe(rival.desired, namespace)))
  if (!isSubject(other)) throw new ScenarioError(`The other operator's manifest can't be read: ${other.terminal}`)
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

/** The server may quote the whole of a Secret that it can't decode. */
function refusalOf({ refusal, terminal, address, code }: Write): string {
  const message = refusal?.message ?? terminal
  const mayQuoteValues = address && holdsSecrets(address.resource) && /[{[]\W*\w+\W*:|map\[/.test(message)
  return mayQuoteValues ? `HTTP ${code}. The message is left out, as it may quote the Secret.` : message
}

function refused(writer: string, write: Write): Finding {
  const { refusal } = write
  const reason = refusalOf(write)
  const causes = refusal?.status.details?.causes ?? []
  const fields =
    refusal?.errors.map(({ path }, at) => ({
      path,
      reason: (reason === refusal.message && causes[at]?.message) || reason,
    })) ?? []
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
  const { kubernetes, featureGates, runtimeConfig, serviceCIDRs, nodePortRange, cluster, unknownKinds } = loop
  const { steps = [], namespace, managed } = loop
  const settings = { kubernetes, featureGates, runtimeConfig, serviceCIDRs, nodePortRange, cluster, unknownKinds }
  const run = new ClusterRun(engine, { ...settings, steps })
  const rounds: Turn[][] = []
  const all = await run.rehearse(probe(loop.desired, namespace))
  if (managed !== undefined && managed >= all.length)
    throw new ScenarioError(`The loop's managed is ${managed}, and its manifest has no such object.`)
  const objects = managed === undefined ? all : all.slice(0, managed + 1)
  const subject = lastWrite(objects)
  const end = (finding: Finding): Played => ({
    ...finding,
    rounds,
    caveats: [...run.caveats],
    live: run.live,
    ...(isSubject(subject) && { subject, object: nameOf(subject.address) }),
  })
  const unread = objects.find((object) => !isSubject(object))
  if (unread || !isSubject(subject)) return end(refused('controller', unread ?? subject))
  for (const { submitted } of objects.slice(0, -1)) {
    const write = await run.write({ verb: 'apply', submitted: jsonText(submitted), namespace })
    if (write.accepted) continue
    const which = write.address ? nameOf(write.address) : 'An object'
    return end({
      verdict: 'refused',
      summary: `${which} comes before it, and is refused: ${refusalOf(write)}`,
      fields: [],
    })
  }
  run.live = subject.existing

  const controller = controllerOf('controller', subject, loop)
  const writers = [controller, ...(await rivalsOf(engine, run, loop, subject))]
  let last: Write | undefined
  for (;;) {
    const turns: Turn[] = []
    const moves: Move[] = []
    rounds.push(turns)
    for (const writer of writers) {
      const move = await writer.move(run)
      moves.push(move)
      turns.push(run.turnOf(writer, move))
      if (move.write?.accepted === false) return end(refused(writer.name, move.write))
    }
    last = moves[0]?.write ?? last
    const isBusy = moves.some(
      ({ write, fields }) => write && (write.stored || (fields.length > 0 && write.sent.length > 0)),
    )
    if (!isBusy) return end(resting(controller.missing(run.live ?? {}, last), rounds))
    if (rounds.length === MOST_ROUNDS) return end(looping(moves))
  }
}
