// JSON merge patch (RFC 7386), and the three-way patch that kubectl makes of it for custom resources.
import { plainText } from '../values/go-text.ts'
import { compacted, equal, isEmpty, isObject, own, put, type Json, type JsonObject } from '../values/json.ts'
import { PatchError } from './patch-error.ts'

const entriesOf = (object: JsonObject): [string, Json][] => Object.entries(object as Record<string, Json>)

export function withoutNulls(value: Json): Json {
  if (Array.isArray(value)) return value.map(withoutNulls)
  if (!isObject(value)) return value
  return Object.fromEntries(
    entriesOf(value).flatMap(([key, item]) => (item === null ? [] : [[key, withoutNulls(item)]])),
  )
}

export function mergePatch(target: Json | undefined, patch: Json): Json {
  if (!isObject(target)) return withoutNulls(patch)
  if (!isObject(patch)) return patch
  const merged = { ...target }
  for (const [key, value] of entriesOf(patch)) {
    if (value === null) delete merged[key]
    else put(merged, key, mergePatch(own(target, key), value))
  }
  return compacted(merged)
}

/** The merge patch that turns `from` into `to`. */
export function mergeDifference(from: JsonObject, to: JsonObject): JsonObject {
  const changed = entriesOf(to)
    .filter(([key, value]) => !equal(own(from, key), value))
    .map(([key, value]): [string, Json] => {
      const old = own(from, key)
      return [key, isObject(old) && isObject(value) ? mergeDifference(old, value) : value]
    })
  const removed = Object.keys(from)
    .filter((key) => !Object.hasOwn(to, key))
    .map((key): [string, Json] => [key, null])
  return Object.fromEntries([...changed, ...removed])
}

/** One half of a patch: its nulls, which delete, or all the rest. An empty map counts as a change. */
function halfOf(patch: JsonObject, half: 'deletions' | 'changes'): JsonObject {
  return Object.fromEntries(
    entriesOf(patch).flatMap(([key, value]): [string, Json][] => {
      if (value === null) return half === 'deletions' ? [[key, value]] : []
      if (!isObject(value) || isEmpty(value)) return half === 'changes' ? [[key, value]] : []
      const below = halfOf(value, half)
      return isEmpty(below) ? [] : [[key, below]]
    }),
  )
}

function combine(one: JsonObject, other: JsonObject): JsonObject {
  const combined = { ...one }
  for (const [key, value] of entriesOf(other)) {
    const first = own(one, key)
    put(combined, key, isObject(first) && isObject(value) ? combine(first, value) : value)
  }
  return combined
}

export function threeWayMergePatch(lastApplied: JsonObject, submitted: JsonObject, live: JsonObject): JsonObject {
  const deletions = halfOf(mergeDifference(lastApplied, submitted), 'deletions')
  const changes = halfOf(mergeDifference(live, submitted), 'changes')
  const patch = combine(deletions, changes)
  if ('kind' in patch) throw new PatchError(`precondition failed for: ${plainText(patch)}`)
  return patch
}
