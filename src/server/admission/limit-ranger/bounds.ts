// Holds amounts against one item of a LimitRange.
import { equal, sortedKeys } from '../../../values/json.ts'
import type { Path } from '../../../values/path.ts'
import { scaledValue } from '../../../values/held-quantity.ts'
import { nanosOf } from '../../../values/quantity.ts'
import type { Release } from '../../../releases/release.ts'
import { podTotal } from '../../../kinds/shared/pod-spec/totals.ts'
import type { ResourceList } from '../../../kinds/shared/resource-list.ts'
import type { LimitRangeItem, PersistentVolumeClaim, Pod } from '../../../schema/generated/types/core-v1.ts'

interface Problem {
  text: string
  path: Path
}

type Side = 'request' | 'limit'
type Used = Partial<Record<Side, string>>
/** Returns the end of the message, if the amounts break the bound. */
type Breach = (used: Used, bound: string, release: Release) => string | undefined

const LARGEST_IN_THOUSANDTHS = (2n ** 63n - 1n) / 1000n

const fitsInThousandths = (amount: string): boolean => scaledValue(amount, 0) <= LARGEST_IN_THOUSANDTHS

/** The server compares 64-bit integers: thousandths if all three amounts allow it, or else whole units. 1.38 is exact. */
function measureFor(
  { request = '0', limit = '0' }: Used,
  bound: string,
  release: Release,
): (amount?: string) => bigint {
  if (release.since(38)) return (amount = '0') => nanosOf(amount)
  const scale = [request, limit, bound].every(fitsInThousandths) ? -3 : 0
  return (amount = '0') => scaledValue(amount, scale)
}

/** `needed` must be there; `optional` is held to the bound if it is. */
const beyond =
  (direction: 1n | -1n, needed: Side, ...optional: Side[]): Breach =>
  (used, bound, release) => {
    if (used[needed] === undefined) return `.  No ${needed} is specified`
    const measure = measureFor(used, bound, release)
    const side = [needed, ...optional].find((one) => (measure(used[one] ?? bound) - measure(bound)) * direction > 0n)
    return side && `, but ${side} is ${used[side]}`
  }

const overRatio: Breach = (used, bound, release) => {
  const measure = measureFor(used, bound, release)
  const missing = (['request', 'limit'] as const).find((side) => measure(used[side]) === 0n)
  if (missing) return `, but no ${missing} is specified or ${missing} is 0`
  const ratio = Number(measure(used.limit)) / Number(measure(used.request))
  const isOver = fitsInThousandths(bound) ? ratio * 1000 > scaledValue(bound, -3) : ratio > scaledValue(bound, 0)
  return isOver ? `, but provided ratio is ${ratio.toFixed(6)}` : undefined
}

const SUBJECTS = {
  min: (name: string): string => `minimum ${name} usage`,
  max: (name: string): string => `maximum ${name} usage`,
  maxLimitRequestRatio: (name: string): string => `${name} max limit to request ratio`,
}
type Breaches = { key: keyof typeof SUBJECTS; breach: Breach }[]

const POD_BREACHES: Breaches = [
  { key: 'min', breach: beyond(-1n, 'request', 'limit') },
  { key: 'max', breach: beyond(1n, 'limit', 'request') },
  { key: 'maxLimitRequestRatio', breach: overRatio },
]
const CLAIM_BREACHES: Breaches = [
  { key: 'min', breach: beyond(-1n, 'request') },
  { key: 'max', breach: beyond(1n, 'request') },
]

interface Amounts {
  requests?: ResourceList
  limits?: ResourceList
}

/** Amounts that a LimitRange bounds, with what they were before an update. */
interface Bounded {
  amounts: Amounts
  before?: Amounts
  path: Path
}

const usedOf = ({ requests, limits }: Amounts, name: string): Used => ({
  request: requests?.[name],
  limit: limits?.[name],
})

/** From 1.38 an update is held only to the bounds of the resources that it changes. */
function problemsOf(
  { amounts, before, path }: Bounded,
  item: LimitRangeItem,
  breaches: Breaches,
  release: Release,
): Problem[] {
  return breaches.flatMap(({ key, breach }) =>
    sortedKeys(item[key]).flatMap((name) => {
      const used = usedOf(amounts, name)
      if (before && release.since(38) && equal(used, usedOf(before, name))) return []
      const bound = item[key]?.[name] ?? '0'
      const ending = breach(used, bound, release)
      return ending ? [{ text: `${SUBJECTS[key](name)} per ${item.type} is ${bound}${ending}`, path }] : []
    }),
  )
}

const totalOf = ({ spec }: Pod): Amounts => ({ requests: podTotal(spec, 'requests'), limits: podTotal(spec, 'limits') })

export function podProblems(pod: Pod, old: Pod | undefined, item: LimitRangeItem, release: Release): Problem[] {
  const check = (bounded: Bounded): Problem[] => problemsOf(bounded, item, POD_BREACHES, release)
  if (item.type === 'Pod')
    return check({ amounts: totalOf(pod), before: old && totalOf(old), path: ['spec', 'containers'] })
  if (item.type !== 'Container') return []
  return (['containers', 'initContainers'] as const).flatMap((list) =>
    (pod.spec[list] ?? []).flatMap(({ resources }, index) =>
      check({
        amounts: resources,
        before: old?.spec[list]?.[index]?.resources,
        path: ['spec', list, index, 'resources'],
      }),
    ),
  )
}

export function claimProblems(
  claim: PersistentVolumeClaim,
  old: PersistentVolumeClaim | undefined,
  item: LimitRangeItem,
  release: Release,
): Problem[] {
  const bounded = { amounts: claim.spec.resources, before: old?.spec.resources, path: ['spec', 'resources'] }
  return item.type === 'PersistentVolumeClaim' ? problemsOf(bounded, item, CLAIM_BREACHES, release) : []
}
