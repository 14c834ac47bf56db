// The fields that were submitted, or that the existing object had, and that a result lacks.
import type { Write } from '../engine/write.ts'
import { isObject, type Json, type JsonObject } from '../values/json.ts'
import { once } from '../values/once.ts'
import { pathText, valueAt, type Path } from '../values/path.ts'
import type { KubeObject } from '../kinds/kind.ts'
import { content, isBlank, isBookkeeping, lastRuleAt, mergeReason } from './asked.ts'
import { differences, parts, type Difference } from './differences.ts'
import { askedAgainstResult } from './effect.ts'

export interface Dropped {
  /** In the submitted text for `dropped` and `pruned`, in the existing object for the others. */
  path: Path
  fate: 'dropped' | 'pruned' | 'cleared' | 'released' | 'removed'
  value: Json
  reason: string
}

/** A map whose keys the user chooses. */
export const isUserMap = (path: Path): boolean => /^(annotations|labels|data|nodeSelector)$/.test(`${path.at(-1)}`)

/** The addresses and ports that the existing object held, and the result doesn't. */
export function releasedBy({ existing, current, address }: Write): Dropped[] {
  const claims = (object: JsonObject | null): string[] =>
    (object && address?.resource.rules.claims?.(object as KubeObject)) ?? []
  const held = claims(current)
  return claims(existing)
    .filter((claim) => !held.includes(claim))
    .flatMap((claim): Dropped[] => {
      const [path, value] =
        [...parts(existing?.spec, ['spec'])].find(
          ([path, value]) =>
            /nodePort|clusterIP/i.test(pathText(path)) && typeof value !== 'object' && claim.endsWith(`${value}`),
        ) ?? []
      const reason = 'Released: any other Service can now be given it.'
      return path && value ? [{ path, fate: 'released', value, reason }] : []
    })
}

/** A map of the user's own keys that only one side has, as its entries. */
export function byKey(whole: Difference): Difference[] {
  const { path, from, before, after } = whole
  const map = before === undefined ? after : after === undefined ? before : undefined
  if (!isObject(map) || !isUserMap(path)) return [whole]
  return Object.keys(map).map((key) => ({
    path: [...path, key],
    from: [...from, key],
    before: valueAt(before, [key]),
    after: valueAt(after, [key]),
  }))
}

/** A part that one object has and the result lacks. */
type Gone = Difference & { before: Json }

function goneAmong(found: Difference[], current: JsonObject): Gone[] {
  return (
    found
      // The annotations as a whole stay, if the last-applied one does.
      .flatMap((one) => (one.after === undefined && valueAt(current, one.path) !== undefined ? byKey(one) : [one]))
      .filter((one): one is Gone => one.before !== undefined && one.after === undefined && !isBookkeeping(one.path))
  )
}

/** Most writes remove nothing, and the first verdict can do without this code. */
const loadRemoval = once(() => import('./provenance/removal.ts'))

async function removedAmong(write: Write, lost: Gone[]): Promise<Dropped[]> {
  if (lost.length === 0) return []
  const { removalOf } = await loadRemoval()
  return lost.map(({ path, from, before }) => {
    const removal = removalOf(write, from, path)
    return { path: from, value: before, fate: removal.by === 'rule' ? 'cleared' : 'removed', reason: removal.reason }
  })
}

/** What was submitted and isn't in the result, then what the existing object had and lost. */
export async function droppedOf(write: Write): Promise<Dropped[]> {
  const { accepted, existing, current, address } = write
  if (!accepted || !address || (write.sent.length === 0 && !write.threeWay)) return []
  if (!current) return write.stored || write.sent[0]?.request.method === 'DELETE' ? releasedBy(write) : []
  const { shape, custom } = address.resource
  const unstored = goneAmong(askedAgainstResult(write), current)
    .filter(({ before, path }) => before !== null || lastRuleAt(write, path))
    .map(({ path, from, before }): Dropped => {
      const entry = lastRuleAt(write, path)
      const reason =
        entry?.reason ?? (isBlank(before) ? "The server doesn't store an empty value here." : mergeReason(write, path))
      return { path: from, fate: custom && entry?.stage === 'decode' ? 'pruned' : 'dropped', value: before, reason }
    })
  const freed = releasedBy(write)
  const listed = new Set([...unstored, ...freed].map(({ path }) => pathText(path)))
  const lost = goneAmong(existing ? differences(content(existing), content(current), shape) : [], current).filter(
    ({ from }) => !listed.has(pathText(from)),
  )
  return [...unstored, ...freed, ...(await removedAmong(write, lost))]
}
