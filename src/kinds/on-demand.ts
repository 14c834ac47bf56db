// For rules that few objects need. Which ones a write needs shows only once it is patched and admitted, and rules can't
// wait. So the first call gives up, and server/handle.ts loads the code and starts the write again.

export class NotLoaded extends Error {
  constructor(readonly load: () => Promise<void>) {
    super('only a write may use rules that load on demand')
  }
}

/** Only for the stages of a write up to the kind's validation and warnings, which change nothing in the cluster. */
export function onDemand<T>(load: () => Promise<T>): () => T {
  let loaded: T | undefined
  return () => {
    if (loaded) return loaded
    throw new NotLoaded(async () => {
      loaded = await load()
    })
  }
}
