// For rules that few objects need. Which ones a write needs shows only once it is patched and admitted, and rules can't
// wait. So the first call gives up, and server/handle.ts loads the code and starts the write again.

export class NotLoaded extends Error {
  constructor(readonly load: () => Promise<void>) {
    super('only validation and warnings may use rules that load on demand')
  }
}

/** Only for a kind's validation and warnings, before which a write has changed nothing in the cluster. */
export function onDemand<T>(load: () => Promise<T>): () => T {
  let loaded: T | undefined
  return () => {
    if (loaded) return loaded
    throw new NotLoaded(async () => {
      loaded = await load()
    })
  }
}
