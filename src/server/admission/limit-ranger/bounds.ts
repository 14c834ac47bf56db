// Holds amounts against one item of a LimitRange.
import { sortedKeys } from '../../../values/json.ts'
import type { Path } from '../../../values/path.ts'
import { compareQuantities, nanosOf } from '../../../values/quantity.ts'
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

/** `needed` must be there; `optional` is held to the bound if it is. */
const beyond =
  (direction: 1 | -1, needed: Side, ...optional: Side[]): Breach =>
  (used, bound) => {
    if (used[needed] === undefined) return `.  No ${needed} is specified`
    const side = [needed, ...optional].find((one) => compareQuantities(used[one] ?? bound, bound) === direction)
    return side && `, but ${side} is ${used[side]}`
  }

const overRatio: Breach = (used, bound) => {
  const [request, limit] = [nanosOf(used.request ?? '0'), nanosOf(used.limit ?? '0')]
  const missing = request === 0n ? 'request' : limit === 0n ? 'limit' : undefined
  if (missing) return `, but no ${missing} is specified or ${missing} is 0`
  const ratio = Number(limit) / Number(request)
  return ratio * 1000 > Number(nanosOf(bound)) / 1e6 ? `, but provided ratio is ${ratio.toFixed(6)}` : undefined
}

const SUBJECTS = {
  min: (name: string): string => `minimum ${name} usage`,
  max: (name: string): string => `maximum ${name} usage`,
  maxLimitRequestRatio: (name: string): string => `${name} max limit to request ratio`,
}
type Breaches = [keyof typeof SUBJECTS, Breach][]

const POD_BREACHES: Breaches = [
  ['min', beyond(-1, 'request', 'limit')],
  ['max', beyond(1, 'limit', 'request')],
  ['maxLimitRequestRatio', overRatio],
]
const CLAIM_BREACHES: Breaches = [
  ['min', beyond(-1, 'request')],
  ['max', beyond(1, 'request')],
]

function problemsOf(
  { requests, limits }: { requests?: ResourceList; limits?: ResourceList },
  item: LimitRangeItem,
  breaches: Breaches,
  path: Path,
): Problem[] {
  return breaches.flatMap(([key, breach]) =>
    sortedKeys(item[key]).flatMap((name) => {
      const bound = item[key]![name]!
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
