import type { Field } from '../../errors/field.ts'
import { isEmpty, sortedKeys } from '../../values/json.ts'
import { qualifiedName } from '../../checks/names.ts'
import { compareQuantities, nanosOf, ONE } from '../../values/quantity.ts'
import type { LimitRangeItem } from '../../schema/generated/types/core-v1.ts'
import { printedQuantity } from '../shared/resource-list.ts'
import { canOvercommit, checkContainerResourceName, checkResourceName } from '../shared/resource-names.ts'

export const LISTS = ['max', 'min', 'default', 'defaultRequest', 'maxLimitRequestRatio'] as const

type List = (typeof LISTS)[number]
type Amounts = Partial<Record<List, string>>

const NOUNS: Amounts = { min: 'min', max: 'max', default: 'default', defaultRequest: 'default request' }

/** `low` may not exceed `high`. The error stands at `at` and shows the amount of `shown`. */
const ORDER: { low: List; high: List; at: List; shown: List }[] = [
  { low: 'min', high: 'max', at: 'min', shown: 'min' },
  { low: 'min', high: 'defaultRequest', at: 'defaultRequest', shown: 'defaultRequest' },
  { low: 'defaultRequest', high: 'max', at: 'defaultRequest', shown: 'defaultRequest' },
  { low: 'defaultRequest', high: 'default', at: 'defaultRequest', shown: 'defaultRequest' },
  { low: 'min', high: 'default', at: 'default', shown: 'min' },
  { low: 'default', high: 'max', at: 'default', shown: 'max' },
]

function checkRatio({ min, max, maxLimitRequestRatio: ratio }: Amounts, field: Field): void {
  if (ratio === undefined) return
  if (nanosOf(ratio) < ONE) field.invalid(printedQuantity(ratio), `ratio ${ratio} is less than 1`)
  if (min === undefined || max === undefined) return
  const widest = Number(nanosOf(max)) / Number(nanosOf(min))
  if (Number(nanosOf(ratio)) / 1e9 > widest)
    field.invalid(
      printedQuantity(ratio),
      `ratio ${ratio} is greater than max/min = ${Number.isFinite(widest) ? widest.toFixed(6) : '-Inf'}`,
    )
}

function checkAmounts(name: string, amounts: Amounts, field: Field): void {
  for (const { low, high, at, shown } of ORDER) {
    if (!amounts[low] || !amounts[high] || compareQuantities(amounts[low], amounts[high]) <= 0) continue
    const highNoun = low === 'defaultRequest' && high === 'default' ? 'default limit' : NOUNS[high]
    field
      .at(at)
      .key(name)
      .invalid(
        printedQuantity(amounts[shown] ?? '0'),
        `${NOUNS[low]} value ${amounts[low]} is greater than ${highNoun} value ${amounts[high]}`,
      )
  }
  checkRatio(amounts, field.at('maxLimitRequestRatio').key(name))
  const { default: limit, defaultRequest: request } = amounts
  if (!canOvercommit(name) && limit && request && compareQuantities(limit, request) !== 0)
    field
      .at('defaultRequest')
      .key(name)
      .invalid(
        printedQuantity(request),
        `default value ${limit} must equal to defaultRequest value ${request} in ${name}`,
      )
}

function checkType(type: string, field: Field): void {
  const problems = qualifiedName(type, field.release)
  if (problems.length === 0 && !type.includes('/') && !['Pod', 'Container', 'PersistentVolumeClaim'].includes(type))
    problems.push('must be a standard limit type or fully qualified')
  field.invalid(type, problems)
}

export function checkItem(item: LimitRangeItem, field: Field): void {
  const { type } = item
  checkType(type, field.at('type'))
  const unwanted: List[] = type === 'Pod' ? ['default', 'defaultRequest'] : []
  for (const list of unwanted)
    if (!isEmpty(item[list])) field.at(list).forbidden("may not be specified when `type` is 'Pod'")
  if (type === 'PersistentVolumeClaim' && !item.min?.storage && !item.max?.storage)
    field.at('limits').required('either minimum or maximum storage value is required, but neither was provided')
  const checkName = type === 'Pod' || type === 'Container' ? checkContainerResourceName : checkResourceName
  const byResource = new Map<string, Amounts>()
  for (const list of LISTS.filter((candidate) => !unwanted.includes(candidate)))
    for (const name of sortedKeys(item[list])) {
      checkName(name, field.at(list).key(name))
      byResource.set(name, { ...byResource.get(name), [list]: item[list]?.[name] })
    }
  for (const [name, amounts] of byResource) checkAmounts(name, amounts, field)
}
