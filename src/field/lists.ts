// Lookups in lists, in time that grows no faster than the list.

/** Whether it was there already. */
export function isRepeat<T>(seen: Set<T>, value: T): boolean {
  return seen.size === seen.add(value).size
}
