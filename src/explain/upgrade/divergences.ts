// How the same write fares differently on two releases.
import type { Write } from '../../engine/write.ts'
import { jsonText } from '../../values/go-text.ts'
import { isObject, type Json, type JsonObject } from '../../values/json.ts'
import { pathText, valueAt } from '../../values/path.ts'
import { lastRuleAt } from '../asked.ts'
import { counterpart, differences, type Difference } from '../differences.ts'
import { refusalMessage } from '../review/checked-object.ts'
import { comparable, fieldChangeOf } from '../review/field-changes.ts'
import type { Divergence } from './types.ts'

const LEFT_TO_CHANCE = /[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|(?<=kube-api-access-)\w{5}/g
/** What the ServiceAccount plugin adds to a Pod. It is modelled only from 1.22. */
const OF_SERVICE_ACCOUNT = /^spec\.(serviceAccount|volumes|imagePullSecrets|\w*[cC]ontainers\[\d+\]\.volumeMounts)/

/** Releases differ in whether they print a null or an empty map, which means nothing. */
const isNothing = (value: Json | undefined): boolean =>
  value === undefined || value === null || (isObject(value) && Object.values(value).every(isNothing))

const steadyText = (value: Json | undefined): string => jsonText(value ?? null).replace(LEFT_TO_CHANCE, '')

function isNoise(earlier: Write, later: Write, { path, before, after }: Difference): boolean {
  if ((isNothing(before) && isNothing(after)) || steadyText(before) === steadyText(after)) return true
  const stage = (lastRuleAt(later, path) ?? lastRuleAt(earlier, path))?.stage
  const isOnBothSides = before !== undefined && after !== undefined
  if (isOnBothSides && (stage === 'allocation' || pathText(path) === 'metadata.name')) return true
  const crossesPlugin = earlier.release.since(22) !== later.release.since(22)
  return crossesPlugin && later.address?.resource.id === 'Pod' && OF_SERVICE_ACCOUNT.test(pathText(path))
}

function sortOf(
  { submitted, address }: Write,
  difference: Difference,
  objects: Record<'before' | 'after', JsonObject>,
): Divergence['sort'] {
  const { path, from, before, after } = difference
  const shape = address?.resource.shape
  const written =
    after === undefined
      ? counterpart(from, objects.before, submitted, shape)
      : counterpart(path, objects.after, submitted, shape)
  if (!written || isNothing(valueAt(submitted, written))) return 'defaulted'
  if (after === undefined) return 'dropped'
  return before === undefined ? 'stored' : 'defaulted'
}

function fieldDivergences(earlier: Write, later: Write): Divergence[] {
  if (!earlier.current || !later.current) return []
  const objects = { before: comparable(earlier.current), after: comparable(later.current) }
  return differences(objects.before, objects.after, later.address?.resource.shape)
    .filter((difference) => !isNoise(earlier, later, difference))
    .map((difference) => ({ sort: sortOf(later, difference, objects), ...fieldChangeOf(later, difference, objects) }))
}

const WORST_FIRST: Divergence['sort'][] = ['refused', 'dropped', 'warned', 'defaulted', 'stored', 'accepted']

export const divergenceRank = ({ sort }: Divergence): number => WORST_FIRST.indexOf(sort)

/** Worst first. A refusal that is only worded otherwise is no difference. */
export function divergencesOf(earlier: Write, later: Write): Divergence[] {
  if (!later.accepted) {
    const isNew = earlier.accepted || (later.code === 0 && earlier.code !== 0)
    return isNew ? [{ sort: 'refused', message: refusalMessage(later) }] : []
  }
  const warned = later.warnings
    .filter((warning) => !earlier.warnings.includes(warning))
    .map((message): Divergence => ({ sort: 'warned', message }))
  const others: Divergence[] = earlier.accepted
    ? fieldDivergences(earlier, later)
    : [{ sort: 'accepted', message: refusalMessage(earlier) }]
  return [...warned, ...others].sort((one, other) => divergenceRank(one) - divergenceRank(other))
}

/** The same for what is the same difference on another release. */
export const divergenceKey = ({ sort, field, message }: Divergence): string =>
  `${sort} ${field ?? (sort === 'warned' ? message : '')}`
