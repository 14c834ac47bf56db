// The default admission plugins, in the server's order. Each loads when a write first concerns it.
import type { ClusterView, Resource } from '../../kinds/kind.ts'
import type { Plugin } from './plugin.ts'

interface Entry {
  concerns(resource: Resource, cluster: ClusterView): boolean
  load(): Promise<{ plugin: Plugin }>
}

const PLUGINS: readonly Entry[] = []

const loaded = new Map<Entry, Plugin>()

export async function pluginsFor(resource: Resource, cluster: ClusterView): Promise<Plugin[]> {
  const entries = PLUGINS.filter((entry) => entry.concerns(resource, cluster))
  await Promise.all(
    entries.filter((entry) => !loaded.has(entry)).map(async (entry) => loaded.set(entry, (await entry.load()).plugin)),
  )
  return entries.map((entry) => loaded.get(entry)!)
}
