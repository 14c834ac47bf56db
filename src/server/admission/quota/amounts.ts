import { emptyMap, sortedKeys } from '../../../values/json.ts'
import { addQuantities, nanosOf, parseQuantity, parseSum, quantityText } from '../../../values/quantity.ts'
import type { ResourceList } from '../../../kinds/shared/resource-list.ts'

export function sum(...lists: (ResourceList | undefined)[]): ResourceList {
  const total = emptyMap<string>()
  for (const [name, amount] of lists.flatMap((list) => Object.entries(list ?? {})))
    total[name] = total[name] === undefined ? amount : addQuantities(total[name], amount)
  return total
}

export function largest(...lists: (ResourceList | undefined)[]): ResourceList {
  const most = emptyMap<string>()
  for (const [name, amount] of lists.flatMap((list) => Object.entries(list ?? {})))
    if (most[name] === undefined || nanosOf(amount) > nanosOf(most[name])) most[name] = amount
  return most
}

/** Only what has grown, and by how much. */
export function growth(after: ResourceList, before: ResourceList | undefined): ResourceList {
  const grown = emptyMap<string>()
  for (const [name, amount] of Object.entries(after)) {
    const nanos = parseSum(amount).nanos - parseSum(before?.[name] ?? '0').nanos
    if (nanos > 0n) grown[name] = quantityText({ nanos, format: parseQuantity(amount).format })
  }
  return grown
}

/** A sum past 8 EiB is cut down when it is next read. */
export function asStored(list: ResourceList): ResourceList {
  const stored = emptyMap<string>()
  for (const [name, amount] of Object.entries(list))
    stored[name] = nanosOf(amount) === parseSum(amount).nanos ? amount : quantityText(parseQuantity(amount))
  return stored
}

export function only(list: ResourceList, names: string[]): ResourceList {
  const picked = emptyMap<string>()
  for (const name of names) if (list[name] !== undefined) picked[name] = list[name]
  return picked
}

/** `pods=1,requests.cpu=500m` */
export const amountsText = (list: ResourceList): string =>
  sortedKeys(list)
    .map((name) => `${name}=${list[name]}`)
    .join(',')
