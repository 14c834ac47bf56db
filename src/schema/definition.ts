// The format of the extracted schema data in generated/.

/**
 * A field: its Go type, then flags, with spaces between: `[]v1.ServicePort patch=merge mergeKey=port list=map keys=port,protocol`.
 * A type of another API group has that group in front: `meta:v1.ObjectMeta`.
 *
 * | Flag | Meaning |
 * | --- | --- |
 * | `always` | Written out even when empty (no `omitempty`) |
 * | `omitzero` | A struct that is left out while it is empty |
 * | `in=` | The embedded struct that it stands in |
 * | `patch=`, `mergeKey=` | For strategic merge |
 * | `list=`, `keys=`, `map=` | For server-side apply |
 * | `required`, `enum=`, `default=` | As OpenAPI publishes them |
 */
export type FieldDefinition = string

/** A struct, or the type that a named type stands for. */
export type TypeDefinition = { fields: Record<string, FieldDefinition>; atomic?: boolean } | string

/** The types of one API group, by the name that Go prints (`v1.Service`). */
export type GroupDefinitions = Record<string, TypeDefinition>

/** A type as it is now, or only those fields of a struct that changed. Null stands for a type or a field that is gone. */
export type TypeChange = TypeDefinition | { changed: Record<string, FieldDefinition | null> } | null

/** By release, the types that differ from its neighbour's on the way to the newest compared one, which has them all. */
export type DefinitionChanges = Record<string, Record<string, TypeChange>>

type Loader = () => Promise<{ default: DefinitionChanges }>

/** The types of one API group, or `core-workloads`: those of the core group that apps and batch hold. */
export interface Part {
  /** The other parts that its types lead to, besides `meta`. */
  needs?: string[]
  /** The newest compared release, and the few before it. */
  recent: Loader
  older?: Loader
  newer?: Loader
}

export interface ResourceDefinition {
  apiVersion: string
  kind: string
  plural: string
  namespaced: boolean
  /** `group:Type` */
  type: string
  /** Only where it isn't all of create, get, update, patch and delete. */
  verbs?: string[]
  subresources?: string[]
  /** The warning that each request to it gets. */
  deprecation?: string
  /** Served only where `--runtime-config` or a feature gate asks for it. */
  offByDefault?: boolean
  /** The oldest and the newest release that serve it so. */
  releases: [string, string]
}

/** As resources.json has it: without a plural or a type that is the usual one, and with placeholders in its deprecation. */
export type StoredResource = Omit<ResourceDefinition, 'plural' | 'type'> & { plural?: string; type?: string }

/** What discovery calls a resource, besides its plural. Its singular is its kind in lower case. */
export interface ResourceNames {
  shortNames?: string[]
  categories?: string[]
}

/** Go types that have a JSON form of their own. */
export const CUSTOM_FORMS = {
  Quantity: 'quantity',
  IntOrString: 'int-or-string',
  Time: 'time',
  MicroTime: 'micro-time',
  RawExtension: 'any',
  FieldsV1: 'any',
  JSON: 'any',
  JSONSchemaPropsOrArray: 'schema-or-schemas',
  JSONSchemaPropsOrBool: 'schema-or-boolean',
  JSONSchemaPropsOrStringArray: 'schema-or-strings',
} as const

export function parseField(definition: FieldDefinition): { type: string; flags: Map<string, string> } {
  const [type = '', ...words] = definition.split(' ')
  const flags = words.map((word): [string, string] => {
    const [name = '', ...value] = word.split('=')
    return [name, value.join('=')]
  })
  return { type, flags: new Map(flags) }
}
