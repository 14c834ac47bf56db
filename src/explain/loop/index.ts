// The hot-loop finder: runs a manifest as a controller would, and looks for what would let it rest.
import type { Engine } from '../../engine/engine.ts'
import { clone } from '../../values/json.ts'
import { patternAt } from './pattern.ts'
import { isAllocated, rewrite } from './rewrite.ts'
import { playRounds, type Played } from './rounds.ts'
import { checkLoop, type Loop, type Reconciliation, type Remedy } from './settings.ts'

/** Past this many, a list of exceptions is no remedy. */
const MOST_TRUSTED = 4

function rewriting(loop: Loop, { subject, live, fields }: Played): Remedy[] {
  if (!subject) return []
  const paths = fields.map(({ path }) => path)
  if (loop.rival) {
    const desired = rewrite(loop.desired, subject, live, paths, 'leave-out')
    const change: Remedy['change'] = loop.compare === 'only-set' ? { desired } : { desired, compare: 'only-set' }
    return [{ label: 'Leave these fields to the other writer', change }]
  }
  // What the server allocates is another value in each cluster, so it never belongs in a manifest.
  const allocated = paths.filter((path) => isAllocated(live, path))
  const settable = paths.filter((path) => !allocated.includes(path))
  if (settable.length === 0) return []
  const desired = rewrite(loop.desired, subject, live, settable, 'take-live')
  const label = 'Write the manifest as the server stores it'
  if (allocated.length === 0) return [{ label, change: { desired } }]
  const trustLive = [...(loop.trustLive ?? []), ...allocated.map((path) => patternAt(live, path))]
  return [{ label: `${label}, and trust what it allocates`, change: { desired, trustLive } }]
}

function candidates(loop: Loop, played: Played): Remedy[] {
  const { compare, rival, trustLive = [], matchBy = [] } = loop
  const { verdict, fields, live } = played
  if (rival?.type === 'api-server' && rival.guard === false)
    return [{ label: 'Write each condition once a generation', change: { rival: { ...rival, guard: true } } }]
  if (matchBy.length > 0)
    return [{ label: 'Compare lists whole', change: { matchBy: [] } }, ...candidates({ ...loop, matchBy: [] }, played)]
  const untrusting: Remedy[] = trustLive.length > 0 ? [{ label: 'Trust no live value', change: { trustLive: [] } }] : []
  if (verdict === 'never-lands') return untrusting
  const trusted = [...trustLive, ...fields.map(({ path }) => patternAt(live, path))]
  const comparing: Remedy[] = [
    { label: 'Apply the defaults before comparing', change: { compare: 'defaulted' } },
    { label: 'Compare only the fields that are set', change: { compare: 'only-set' } },
  ]
  return [
    ...comparing.filter(({ change }) => change.compare !== compare),
    ...rewriting(loop, played),
    ...(fields.length <= MOST_TRUSTED
      ? [{ label: 'Trust the live value of these fields', change: { trustLive: trusted } }]
      : []),
  ]
}

/** Rejects with a ScenarioError for faulty settings; a faulty manifest is the verdict `refused`. */
export async function findLoop(engine: Engine, loop: Loop): Promise<Reconciliation> {
  checkLoop(loop)
  const played = await playRounds(engine, loop)
  const { verdict, object, summary, fields, rounds, caveats } = played
  const remedies: Remedy[] = []
  for (const remedy of verdict === 'loops' || verdict === 'never-lands' ? candidates(loop, played) : [])
    if ((await playRounds(engine, { ...loop, ...remedy.change })).verdict === 'settles') remedies.push(remedy)
  const rewritten = remedies.find(({ change }) => change.desired && !change.compare && !change.trustLive)?.change
    .desired
  return clone({ verdict, object, summary, fields, rounds, remedies, rewritten, caveats })
}
