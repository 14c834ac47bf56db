import type { Shape } from '../schema/shape.ts'
import { isObject, own, type Json } from '../values/json.ts'

/** Whether pruning turned a map or a list into null, in a place where null and empty are different values. */
export function leavesNull(merged: Json | undefined, pruned: Json | undefined, shape: Shape | undefined): boolean {
  if (merged === pruned) return false
  if (Array.isArray(merged) && Array.isArray(pruned) && merged.length === pruned.length) {
    const itemShape = shape?.form === 'list' ? shape.item : undefined
    return pruned.some((item, index) => leavesNull(merged[index], item, itemShape))
  }
  if (!isObject(merged) || !isObject(pruned)) return false
  const object = shape?.form === 'object' ? shape : undefined
  const isGoStruct = object?.group !== undefined
  return Object.entries(pruned).some(([key, value]) => {
    const field = object?.fields.get(key)
    if (value !== null) return leavesNull(own(merged, key), value, field?.shape ?? object?.values)
    return own(merged, key) !== null && (!isGoStruct || Boolean(field?.pointer))
  })
}
