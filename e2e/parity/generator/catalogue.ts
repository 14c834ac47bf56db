// The bases as one release takes them, and the values that they show for each field.
import type { JsonObject } from '../../../src/values/json.ts'
import { until } from '../cluster/cluster.ts'
import type { Discovery } from '../cluster/discovery.ts'
import type { Bases, Manifest, Statuses } from './bases/common.ts'
import * as config from './bases/config.ts'
import * as network from './bases/network.ts'
import * as platform from './bases/platform.ts'
import * as policy from './bases/policy.ts'
import * as storage from './bases/storage.ts'
import * as workloads from './bases/workloads.ts'
import { places, pruned, Shape, type Definitions } from './schema.ts'

const FAMILIES = [workloads, network, storage, policy, config, platform]
const BASES: Bases = Object.fromEntries(FAMILIES.flatMap(({ bases }) => Object.entries(bases)))
const STATUSES: Statuses = Object.fromEntries(FAMILIES.flatMap(({ statuses }) => Object.entries(statuses)))

export const KINDS: string[] = Object.keys(BASES)

export interface Base {
  manifest: Manifest
  status?: JsonObject
  shape: Shape
}

export interface Catalogue {
  /** Each kind's bases, the minimal one first, each as its variants. */
  kinds: Map<string, Base[][]>
  examples: Map<string, string[]>
}

/** The kinds that people write most, and those with the most rules, get the most cases. */
export function weightOf(kind: string): number {
  if (['Service', 'Deployment', 'Pod'].includes(kind)) return 13
  return kind in workloads.bases && kind !== 'PodTemplate' ? 4 : 1.7
}

function examplesIn(bases: Base[]): Catalogue['examples'] {
  const found = new Map<string, Set<string>>()
  for (const { manifest, status, shape: root } of bases)
    for (const { field, shape, value } of places({ ...manifest, ...(status && { status }) }, root))
      for (const key of shape.type === 'object' ? [field, shape.name] : [field])
        found.set(key, (found.get(key) ?? new Set<string>()).add(JSON.stringify(value)))
  return new Map([...found].map(([key, texts]) => [key, [...texts].sort()]))
}

/** Of the bases that the definitions describe and `accepts` takes. */
export async function catalogueOf(
  definitions: Definitions,
  accepts: (manifest: Manifest) => Promise<boolean>,
): Promise<Catalogue> {
  const kinds = new Map<string, Base[][]>()
  for (const [kind, bases] of Object.entries(BASES))
    for (const variants of bases) {
      const taken: Base[] = []
      for (const written of [variants].flat()) {
        const shape = Shape.of(definitions, written.apiVersion, kind)
        if (!shape) continue
        const { status, ...manifest } = pruned({ ...written, status: STATUSES[kind] ?? null }, shape) as Manifest
        if (await accepts(manifest)) taken.push({ manifest, status: (status ?? undefined) as Base['status'], shape })
      }
      if (taken.length > 0) kinds.set(kind, [...(kinds.get(kind) ?? []), taken])
    }
  return { kinds, examples: examplesIn([...kinds.values()].flat(2)) }
}

/** By the server's own OpenAPI and dry runs, so that the engine has no say in what it is tested with. */
export async function readCatalogue(discovery: Discovery): Promise<Catalogue> {
  const { cluster } = discovery
  const read = async (): Promise<Definitions> =>
    (await cluster.request('GET', '/openapi/v2')).json<{ definitions: Definitions }>().definitions
  return catalogueOf(await until('the OpenAPI', read, 120), async (manifest) => {
    const collection = await discovery.collection(manifest.apiVersion, manifest.kind)
    if (!collection) return false
    return (await cluster.request('POST', `${collection.url}?dryRun=All`, JSON.stringify(manifest))).code < 300
  })
}
