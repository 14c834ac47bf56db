/** Keeps the result of a load, because `import()` is too slow to call at every write. A failed load is tried again. */
export function once<T>(load: () => Promise<T>): () => Promise<T> {
  let loaded: T | undefined
  return async () => (loaded ??= await load())
}
