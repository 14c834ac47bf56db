// Holds amounts against one item of a LimitRange.
import { sortedKeys } from '../../../values/json.ts'
import type { Path } from '../../../values/path.ts'
import { scaledValue } from '../../../values/held-quantity.ts'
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
type Breach = (used: Used, bound: string) => string | undefined

const LARGEST_IN_THOUSANDTHS = (2n ** 63n - 1n) / 1000n

const fitsInThousandths = (amount: string): boolean => scaledValue(amount, 0) <= LARGEST_IN_THOUSANDTHS

/** The server compares 64-bit integers: thousandths if all three amounts allow it, or else whole units. */
function measureFor({ request = '0', limit = '0' }: Used, bound: string): (amount?: string) => bigint {
  const scale = [request, limit, bound].every(fitsInThousandths) ? -3 : 0
  return (amount = '0') => scaledValue(amount, scale)
}

/** `needed` must be there; `optional` is held to the bound if it is. */
const beyond =
  (direction: 1n | -1n, needed: Side, ...optional: Side[]): Breach =>
  (used, bound) => {
    if (used[needed] === undefined) return `.  No ${needed} is specified`
    const measure = measureFor(used, bound)
    const side = [needed, ...optional].find((one) => (measure(used[one] ?? bound) - measure(bound)) * direction > 0n)
    return side && `, but ${side} is ${used[side]}`
  }

const overRatio: Breach = (used, bound) => {
  const measure = measureFor(used, bound)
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

function problemsOf(
  { requests, limits }: { requests?: ResourceList; limits?: ResourceList },
  item: LimitRangeItem,
  breaches: Breaches,
  path: Path,
): Problem[] {
  return breaches.flatMap(({ key, breach }) =>
    sortedKeys(item[key]).flatMap((name) => {
      const bound = item[key]?.[name] ?? '0'
      const ending = breach({ request: requests?.[name], limit: limits?.[name] }, bound)
      return ending ? [{ text: `${SUBJECTS[key](name)} per ${item.type} is ${bound}${ending}`, path }] : []
    }),
  )
}

export function podProblems({ spec }: Pod, item: LimitRangeItem): Problem[] {
  if (item.type === 'Pod') {
    const total = { requests: podTotal(spec, 'requests'), limits: podTotal(spec, 'limits') }
    return problemsOf(total, item, POD_BREACHES, ['spec', 'containers'])
  }
  if (item.type !== 'Container') return []
  return (['containers', 'initContainers'] as const).flatMap((list) =>
    (spec[list] ?? []).flatMap(({ resources }, index) =>
      problemsOf(resources, item, POD_BREACHES, ['spec', list, index, 'resources']),
    ),
  )
}

export const claimProblems = ({ spec }: PersistentVolumeClaim, item: LimitRangeItem): Problem[] =>
  item.type === 'PersistentVolumeClaim' ? problemsOf(spec.resources, item, CLAIM_BREACHES, ['spec', 'resources']) : []
