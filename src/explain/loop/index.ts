// The hot-loop finder: runs a manifest as a controller would, and looks for what would let it rest.
import type { Engine } from '../../engine/engine.ts'
import { clone, type Json, type JsonObject } from '../../values/json.ts'
import { comparePaths, valueAt } from '../../values/path.ts'
import { printYaml } from '../../yaml/print.ts'
import { counterpart, withValue } from '../differences.ts'
import { patternAt } from './pattern.ts'
import { playRounds, type Played } from './rounds.ts'
import { checkLoop, type Loop, type Reconciliation, type Remedy } from './settings.ts'

/** The manifest with the live value at each field to blame, or with nothing there. */
function rewrite({ desired }: Loop, { subject, live, fields }: Played, keepsLive: boolean): string {
  const { submitted, address, source } = subject!
  let manifest: Json | undefined = submitted
  for (const { path } of fields.toSorted((one, other) => comparePaths(one.path, other.path))) {
    const place = counterpart(path, live, manifest, address!.resource.shape) ?? path
    manifest = withValue(manifest, place, keepsLive ? valueAt(live, path) : undefined)
  }
  // The server never repeats stringData, so its values belong under data.
  if ((manifest as JsonObject).stringData === undefined && (submitted as JsonObject).stringData)
    manifest = withValue(manifest, ['data'], live?.data)
  const earlier =
    source.document > 0
      ? `${desired
          .split('\n')
          .slice(0, source.line - 1)
          .join('\n')
          .replace(/\n?---\s*$/, '')}\n---\n`
      : ''
  return earlier + printYaml(manifest!)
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
  const desired = rewrite(loop, played, !rival)
  const trusted = [...trustLive, ...fields.map(({ path }) => patternAt(live, path))]
  const comparing: Remedy[] = [
    { label: 'Apply the defaults before comparing', change: { compare: 'defaulted' } },
    { label: 'Compare only the fields that are set', change: { compare: 'only-set' } },
  ]
  return [
    ...comparing.filter(({ change }) => change.compare !== compare),
    rival
      ? {
          label: 'Leave these fields to the other writer',
          change: { desired, ...(compare !== 'only-set' && { compare: 'only-set' }) },
        }
      : { label: 'Write the manifest as the server stores it', change: { desired } },
    ...(fields.length <= 4 ? [{ label: 'Trust the live value of these fields', change: { trustLive: trusted } }] : []),
  ]
}

/** Rejects with a ScenarioError for faulty settings; a faulty manifest is the verdict `refused`. */
export async function findLoop(engine: Engine, loop: Loop): Promise<Reconciliation> {
  checkLoop(loop)
  const played = await playRounds(engine, loop)
  const { verdict, summary, fields, rounds, caveats } = played
  const remedies: Remedy[] = []
  for (const remedy of verdict === 'loops' || verdict === 'never-lands' ? candidates(loop, played) : [])
    if ((await playRounds(engine, { ...loop, ...remedy.change })).verdict === 'settles') remedies.push(remedy)
  const rewritten = remedies.find(({ change }) => change.desired && !change.compare)?.change.desired
  return clone({ verdict, summary, fields, rounds, remedies, rewritten, caveats })
}
