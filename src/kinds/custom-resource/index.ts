// The resources that stored CRDs define.
import type { Release } from '../../releases/release.ts'
import type {
  CustomResourceDefinition,
  CustomResourceDefinitionVersion,
} from '../../schema/generated/types/apiextensions-v1.ts'
import { groupOf, versionOf } from '../../schema/resources.ts'
import type { Schemas } from '../../schema/schemas.ts'
import type { Shape } from '../../schema/shape.ts'
import type { ClusterView, Kind, Resource } from '../kind.ts'
import { DEFINITION_KIND, kindId } from '../registry.ts'
import { customCodec } from './codec.ts'
import { loadEvaluators, type Evaluators } from './evaluators.ts'
import { customRules } from './rules.ts'
import { MAP_TYPE } from './schema.ts'
import { resourceShape } from './shape.ts'
import { deprecationOf, hasCondition, type Version } from './version.ts'

const VERBS = ['create', 'get', 'update', 'patch', 'delete']

const BARELY_COMPARED = 'Before 1.21 CRDs were compared with a server in full, but their objects only in part.'

const ATOMIC_ROOT = "The CRD's schema is atomic at its root. How the server then tracks owners wasn't modelled."

function webhookCaveat(
  { name, storage }: CustomResourceDefinitionVersion,
  { spec, status }: CustomResourceDefinition,
): string | undefined {
  const needsNoConversion = storage && (status.storedVersions ?? []).every((stored) => stored === name)
  if (spec.conversion?.strategy !== 'Webhook' || needsNoConversion) return undefined
  return "The CRD's conversion webhook wasn't called: the object goes from one version to another with only its apiVersion changed."
}

function caveatOn(
  declared: CustomResourceDefinitionVersion,
  { definition, schema, release }: Version,
): string | undefined {
  const other = release.before(21) ? BARELY_COMPARED : schema?.[MAP_TYPE] === 'atomic' ? ATOMIC_ROOT : undefined
  return webhookCaveat(declared, definition) ?? other
}

/** The versions of one CRD on one release. Each is compiled when it is first asked for. */
class Compiled {
  readonly #resources = new Map<string, Resource>()

  constructor(
    private readonly definition: CustomResourceDefinition,
    readonly release: Release,
    private readonly metadataShape: Shape,
    private readonly evaluators: Evaluators,
  ) {}

  /** A version that isn't served is there too: objects may be stored in it. */
  inVersion(apiVersion: string): Resource | undefined {
    const { group, versions } = this.definition.spec
    const declared = versions?.find(({ name }) => `${group}/${name}` === apiVersion)
    if (declared && !this.#resources.has(apiVersion))
      this.#resources.set(apiVersion, this.#compile(declared, apiVersion))
    return this.#resources.get(apiVersion)
  }

  #compile(declared: CustomResourceDefinitionVersion, apiVersion: string): Resource {
    const { definition, release, metadataShape, evaluators } = this
    const { kind, plural } = definition.status.acceptedNames
    const version: Version = {
      definition,
      apiVersion,
      kind,
      release,
      metadataShape,
      evaluators,
      schema: declared.schema?.openAPIV3Schema,
      subresources: declared.subresources ?? {},
      prunes: !definition.spec.preserveUnknownFields,
    }
    return {
      apiVersion,
      kind,
      plural,
      namespaced: definition.spec.scope === 'Namespaced',
      id: kindId(apiVersion, kind),
      custom: true,
      verbs: VERBS,
      subresources: Object.keys(version.subresources),
      deprecation: deprecationOf(declared, definition),
      caveat: caveatOn(declared, version),
      shape: resourceShape(version),
      codec: customCodec(version),
      rules: customRules(version) as Kind,
      inVersion: (other) => this.inVersion(other),
    }
  }
}

/** A stored CRD never changes, so what was made of it holds for as long as it lives. */
const compiled = new WeakMap<CustomResourceDefinition, Compiled>()

export async function findCustomResource(
  { apiVersion, kind }: { apiVersion: string; kind: string },
  cluster: ClusterView,
  release: Release,
  schemas: Schemas,
): Promise<Resource | undefined> {
  const definition = cluster.list<CustomResourceDefinition>(DEFINITION_KIND).find(
    (candidate) =>
      candidate.spec.group === groupOf(apiVersion) &&
      // kubectl also knows each kind in lower case.
      [candidate.status.acceptedNames.kind, candidate.status.acceptedNames.kind.toLowerCase()].includes(kind) &&
      hasCondition(candidate, 'Established') &&
      candidate.spec.versions?.some(({ name, served }) => served && name === versionOf(apiVersion)),
  )
  if (!definition) return undefined
  let versions = compiled.get(definition)
  if (versions?.release !== release) {
    const metadataShape = await schemas.load('meta:v1.ObjectMeta')
    versions = new Compiled(definition, release, metadataShape, await loadEvaluators(definition.spec))
    compiled.set(definition, versions)
  }
  return versions.inVersion(apiVersion)
}
