/** For code that loads on first use: `import()` itself is too slow to call at every write. A failure is tried again. */
export function once<T>(load: () => Promise<T>): () => Promise<T> {
  let loaded: T | undefined
  return async () => (loaded ??= await load())
}
