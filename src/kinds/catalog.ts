// Finds what a release serves under an apiVersion and a kind, and loads its schema and its rules.
import type { Release } from '../releases/release.ts'
import { minorOf, NEWEST_COMPARED } from '../releases/versions.ts'
import { structCodec } from '../schema/codec.ts'
import type { ResourceDefinition } from '../schema/definition.ts'
import { groupOf, isServed, servableIn, versionOf } from '../schema/resources.ts'
import { Schemas } from '../schema/schemas.ts'
import { cachedIn } from '../values/cached.ts'
import { once } from '../values/once.ts'
import type { ClusterView, Kind, Resource } from './kind.ts'
import { DEFINITION_KIND, kindId, KINDS } from './registry.ts'
import { schemaOnly } from './shared/schema-only/index.ts'

const loadCustomResources = once(() => import('./custom-resource/index.ts'))

const ALL_VERBS = ['create', 'get', 'update', 'patch', 'delete']
const SCALE: ResourceDefinition = {
  apiVersion: 'autoscaling/v1',
  kind: 'Scale',
  plural: 'scale',
  namespaced: true,
  type: 'autoscaling:v1.Scale',
  releases: ['', ''],
}

/** The kinds of one release, whatever its flags. It keeps all that it has loaded. */
export class Catalog {
  readonly schemas: Schemas
  readonly #definitions = new Map<string, ResourceDefinition[]>()
  readonly #lowerCaseIds = new Map<string, string>()
  readonly #loaded = new Map<string, Resource[]>()

  constructor(readonly minor: number) {
    this.schemas = new Schemas(minor)
    for (const definition of [...servableIn(minor), SCALE]) {
      const id = kindId(definition.apiVersion, definition.kind)
      this.#lowerCaseIds.set(id.toLowerCase(), id)
      this.#definitions.set(id, [...(this.#definitions.get(id) ?? []), definition])
    }
  }

  /** The resource for an apiVersion and a kind, or `undefined` if the cluster serves no such kind. */
  async find(apiVersion: string, kind: string, cluster: ClusterView, release: Release): Promise<Resource | undefined> {
    // kubectl also knows each kind in lower case.
    const asked = kindId(apiVersion, kind)
    const id = this.#lowerCaseIds.get(asked) ?? asked
    const served = this.#definitions.get(id)?.filter((one) => one !== SCALE && isServed(one, release)) ?? []
    if (served.length > 0) {
      const isAsked = (candidate: { apiVersion: string }): boolean =>
        versionOf(candidate.apiVersion) === versionOf(apiVersion)
      return served.some(isAsked) ? (await this.#versionsOf(id)).find(isAsked) : undefined
    }
    if (!groupOf(apiVersion) || cluster.list(DEFINITION_KIND).length === 0) return undefined
    const { findCustomResource } = await loadCustomResources()
    return findCustomResource({ apiVersion, kind }, cluster, release, this.schemas)
  }

  /** What the scale subresource reads and writes. */
  async scale(): Promise<Resource> {
    return (await this.#versionsOf(kindId(SCALE.apiVersion, SCALE.kind)))[0]!
  }

  async #versionsOf(id: string): Promise<Resource[]> {
    const known = this.#loaded.get(id)
    if (known) return known
    const definitions = this.#definitions.get(id) ?? []
    const [module] = await Promise.all([KINDS[id]?.load(), ...definitions.map(({ type }) => this.schemas.load(type))])
    const versions: Resource[] = definitions.map(
      ({ apiVersion, kind, plural, namespaced, type, deprecation, verbs = ALL_VERBS, subresources = [] }) => {
        const shape = this.schemas.shape(type)
        const entry = KINDS[id]
        const isModelled = entry !== undefined && entry.versions.includes(versionOf(apiVersion))
        return {
          apiVersion,
          kind,
          plural,
          namespaced,
          id,
          verbs,
          subresources,
          deprecation,
          shape,
          custom: false,
          codec: structCodec(shape),
          rules: isModelled && module ? (module.kind as Kind) : schemaOnly({ shape, subresources }),
          caveat: isModelled
            ? this.#uncomparedCaveat(entry, kind)
            : `The defaults and validation of ${apiVersion} ${kind} aren't modelled: only its schema and metadata were checked.`,
          inVersion: (other) => versions.find((version) => version.apiVersion === other),
        }
      },
    )
    return cachedIn(this.#loaded, id, () => versions)
  }

  #uncomparedCaveat({ exactSince, exactThrough }: (typeof KINDS)[string], kind: string): string | undefined {
    // A release that no server was compared with has one caveat, for all kinds.
    const newest = Math.min(this.minor, minorOf(NEWEST_COMPARED))
    if (this.minor >= exactSince && newest <= exactThrough) return undefined
    const compared = this.minor < exactSince ? `1.${exactSince} and later` : `1.${exactThrough} and earlier`
    return `On 1.${this.minor} a ${kind} goes by that release's schema, but its rules were compared only with ${compared}.`
  }
}
