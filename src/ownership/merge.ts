import { isEmpty, isObject, own, put, type Json } from '../values/json.ts'
import { childShape, type ListShape, type Shape } from '../schema/shape.ts'
import { isGranularList, isGranularObject, itemElement, itemsByElement } from './elements.ts'

/** The usual case: the same items in the same order. Applied items never share their keys. */
function hasSameKeysInOrder(live: Json[], applied: Json[], { keys }: ListShape): boolean {
  const hasKeysOf = (item: Json, other: Json | undefined): boolean =>
    isObject(item) && isObject(other) && keys.every((key) => own(item, key) === own(other, key))
  return keys.length > 0 && live.length === applied.length && applied.every((item, at) => hasKeysOf(item, live[at]))
}

/** The applied items come in their own order, and the others stay where they were among them. */
function mergeItems(live: Json[], applied: Json[], shape: ListShape, followsOrder: boolean): Json[] {
  if (hasSameKeysInOrder(live, applied, shape))
    return applied.map((item, at) => merge(live[at], item, shape.item, followsOrder))
  const liveItems = itemsByElement(live, shape)
  const appliedItems = applied.map((item, index) => ({ item, index, element: itemElement(item, shape) }))
  const appliedElements = new Set(appliedItems.map(({ element }) => element))
  const alsoLive = appliedItems.filter(({ element }) => liveItems.has(element))
  const merged: Json[] = []
  let taken = 0
  const takeAppliedUpTo = (end: number): void => {
    for (const { item, element } of appliedItems.slice(taken, end)) {
      const counterparts = liveItems.get(element)
      merged.push(merge(counterparts?.length === 1 ? counterparts[0] : undefined, item, shape.item, followsOrder))
    }
    taken = end
  }
  let met = 0
  for (const item of live) {
    const element = itemElement(item, shape)
    const next = alsoLive[met]
    if (!appliedElements.has(element)) merged.push(item)
    else if (next?.element === element) {
      takeAppliedUpTo(next.index + 1)
      met++
    }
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
  // The live object is copied only once a value changes: later comparisons skip parts that are shared.
  let merged = live
  for (const key in applied) {
    const former = own(live, key)
    const sent = applied[key]
    if (sent === former) continue
    const value = typeof sent === 'object' ? merge(former, sent, childShape(shape, key), followsOrder) : sent
    if (value === former) continue
    if (merged === live) merged = { ...live }
    put(merged, key, value)
  }
  return merged
}
