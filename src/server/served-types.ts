import type { JsonObject } from '../values/json.ts'
import { valueAt } from '../values/path.ts'
import { DEFINITION_KIND } from '../kinds/registry.ts'
import { servedIn } from '../schema/resources.ts'
import type { Cluster } from './cluster.ts'

export interface ServedType {
  apiVersion: string
  kind: string
  custom: boolean
}

export const versionsOf = (definition: JsonObject | undefined): JsonObject[] =>
  (valueAt(definition, ['spec', 'versions']) ?? []) as JsonObject[]

/** The custom kinds, then the stable built-in ones, then the rest. */
export function servedTypes(cluster: Cluster): ServedType[] {
  const custom = (cluster.list(DEFINITION_KIND) as JsonObject[]).flatMap((definition) => {
    const { group, names } = definition.spec as { group: string; names: { kind: string } }
    return versionsOf(definition)
      .filter(({ served }) => served)
      .map(({ name }) => ({ apiVersion: `${group}/${name as string}`, kind: names.kind, custom: true }))
  })
  const instability = ({ apiVersion }: ServedType): number => Number(/alpha|beta/.test(apiVersion))
  const builtIn = servedIn(cluster.release.minor).map(({ apiVersion, kind }) => ({ apiVersion, kind, custom: false }))
  return [...custom, ...builtIn.sort((one, other) => instability(one) - instability(other))]
}
