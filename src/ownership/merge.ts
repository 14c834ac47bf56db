import { isEmpty, isObject, own, put, type Json } from '../values/json.ts'
import { childShape, type ListShape, type Shape } from '../schema/shape.ts'
import { isGranularList, isGranularObject, itemElement, itemsByElement } from './elements.ts'

/** The usual case: the same items in the same order. Applied items never share their keys. */
function standsAlike(live: Json[], applied: Json[], { keys }: ListShape): boolean {
  const hasKeysOf = (item: Json, other: Json | undefined): boolean =>
    isObject(item) && isObject(other) && keys.every((key) => own(item, key) === own(other, key))
  return keys.length > 0 && live.length === applied.length && applied.every((item, at) => hasKeysOf(item, live[at]))
}

/** The applied items come in their own order, and the others stay where they were among them. */
function mergeItems(live: Json[], applied: Json[], shape: ListShape, followsOrder: boolean): Json[] {
  if (standsAlike(live, applied, shape))
    return applied.map((item, at) => merge(live[at], item, shape.item, followsOrder))
  const liveItems = itemsByElement(live, shape)
  const appliedElements = applied.map((item) => itemElement(item, shape))
  const isApplied = new Set(appliedElements)
  const shared = appliedElements.flatMap((element, index) => (liveItems.has(element) ? [index] : []))
  const merged: Json[] = []
  let taken = 0
  let nextShared = 0
  const takeAppliedUpTo = (end: number): void => {
    for (; taken < end; taken++) {
      const counterparts = liveItems.get(appliedElements[taken]!)
      merged.push(
        merge(counterparts?.length === 1 ? counterparts[0] : undefined, applied[taken]!, shape.item, followsOrder),
      )
    }
  }
  for (const item of live) {
    const element = itemElement(item, shape)
    if (!isApplied.has(element)) merged.push(item)
    else if (nextShared < shared.length && element === appliedElements[shared[nextShared]!])
      takeAppliedUpTo(shared[nextShared++]! + 1)
  }
  takeAppliedUpTo(applied.length)
  if (followsOrder) return merged
  const positions = new Map([...liveItems.keys()].map((element, index) => [element, index]))
  const position = (item: Json): number => positions.get(itemElement(item, shape)) ?? live.length
  return merged.sort((one, other) => position(one) - position(other))
}

/**
 * Lays an applied configuration over the live object. A null clears a scalar, but leaves a list or map that has parts.
 * Without `followsOrder` a list keeps its order and new items go to its end.
 */
export function merge(live: Json | undefined, applied: Json, shape: Shape | undefined, followsOrder: boolean): Json {
  if (typeof applied !== 'object') return applied
  if (Array.isArray(live) && live.length > 0 && isGranularList(shape))
    return mergeItems(live, Array.isArray(applied) ? applied : [], shape, followsOrder)
  if (!isObject(live) || isEmpty(live) || !isGranularObject(shape)) return applied
  if (!isObject(applied)) return applied === null ? live : applied
  // What stays as it is stays shared, which spares later comparisons.
  let merged = live
  for (const key in applied) {
    const former = own(live, key)
    const value = former === applied[key] ? former : merge(former, applied[key]!, childShape(shape, key), followsOrder)
    if (value === former) continue
    if (merged === live) merged = { ...live }
    put(merged, key, value)
  }
  return merged
}
