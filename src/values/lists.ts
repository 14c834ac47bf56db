// Lookups in lists, in time that grows no faster than the list.

/** Adds the value to `seen`, and says whether it was there already. */
export function isRepeat<T>(seen: Set<T>, value: T): boolean {
  if (seen.has(value)) return true
  seen.add(value)
  return false
}

/** The positions of the values that also stand earlier in the list. */
export function repeatsIn<T>(values: readonly T[]): Set<number> {
  const seen = new Set<T>()
  return new Set(values.flatMap((value, index) => (isRepeat(seen, value) ? [index] : [])))
}

/** As `flatMap`, which takes several times as long. For code that runs at every write. */
export function concatenated<T, U>(items: readonly T[], partsOf: (item: T) => readonly U[] | undefined): U[] {
  const all: U[] = []
  for (const item of items) for (const part of partsOf(item) ?? []) all.push(part)
  return all
}

export function addToGroup<K, T>(groups: Map<K, T[]>, key: K, item: T): void {
  const group = groups.get(key)
  if (group) group.push(item)
  else groups.set(key, [item])
}

export function groupBy<K, T>(items: readonly T[] | undefined, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>()
  for (const item of items ?? []) addToGroup(groups, keyOf(item), item)
  return groups
}

/** Of several items with one name, the last is kept. */
export const lastByName = <T extends { name?: string }>(items: readonly T[] = []): Map<T['name'], T> =>
  new Map(items.map((item) => [item.name, item]))

export const firstByName = <T extends { name?: string }>(items: readonly T[] = []): Map<T['name'], T> =>
  lastByName(items.toReversed())
