import { isEmpty, isObject, own, put, type Json, type JsonObject } from '../field/json.ts'
import { childShape, type ListShape, type Shape } from '../schema/shape.ts'
import { isGranularList, isGranularObject, itemElement, itemsByElement } from './elements.ts'

/** The applied items come in their own order, and the others stay where they were among them. */
function mergeItems(live: Json[], applied: Json[], shape: ListShape, followsOrder: boolean): Json[] {
  const liveItems = itemsByElement(live, shape)
  const appliedElements = applied.map((item) => itemElement(item, shape))
  const isApplied = new Set(appliedElements)
  const shared = appliedElements.flatMap((element, index) => (liveItems.has(element) ? [index] : []))
  const merged: Json[] = []
  let [taken, nextShared] = [0, 0]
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
  const merged: JsonObject = { ...live }
  for (const [key, value] of Object.entries(applied as Record<string, Json>))
    put(merged, key, merge(own(live, key), value, childShape(shape, key), followsOrder))
  return merged
}
