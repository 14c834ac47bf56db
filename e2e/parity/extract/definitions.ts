// Joins a server's Go types with its OpenAPI into the definitions of src/schema/definition.ts.
import { posix } from 'node:path'
import { own } from '../../../src/values/json.ts'
import { CUSTOM_FORMS, parseField, type GroupDefinitions, type TypeDefinition } from '../../../src/schema/definition.ts'
import type { OpenApiSchema, ServerFacts } from './ask-server.ts'
import type { GoField, GoType } from './go-types.ts'

export type Groups = Record<string, GroupDefinitions>

const openApiName = (goName: string): string => goName.replace(/^k8s\.io\//, 'io.k8s.').replaceAll('/', '.')
const bareName = (type: GoType): string => type.name.slice(type.name.indexOf('.') + 1)

function groupOf({ packagePath }: GoType): string {
  if (packagePath.startsWith('k8s.io/apimachinery/')) return 'meta'
  // A package's path ends in its group and its version.
  return posix.basename(posix.dirname(packagePath))
}

export class DefinitionWriter {
  readonly groups: Groups = {}
  readonly #structs: Map<string, GoType>

  /** `newer` lends its defaults to a release whose OpenAPI doesn't show them. */
  constructor(
    structs: Map<string, GoType>,
    private readonly facts: ServerFacts,
    private readonly newer: Groups = {},
  ) {
    this.#structs = new Map([...structs].map(([name, type]) => [openApiName(name), type]))
  }

  /** Defines a kind's type and all that it holds. Returns `group:Type`. */
  addKind(apiVersion: string, kind: string): string {
    const name = Object.keys(this.facts.definitions).find((candidate) =>
      this.facts.definitions[candidate]?.['x-kubernetes-group-version-kind']?.some(
        (item) => item.kind === kind && [item.group, item.version].filter(Boolean).join('/') === apiVersion,
      ),
    )
    const type = this.#structs.get(name ?? '')
    if (!type) throw new Error(`no Go type for ${apiVersion} ${kind}`)
    return this.#reference(type, '')
  }

  #reference(type: GoType, fromGroup: string): string {
    if (!type.isDeclared) return this.#structure(type, fromGroup)
    const group = groupOf(type)
    const definitions = (this.groups[group] ??= {})
    if (!(type.name in definitions)) {
      definitions[type.name] = ''
      definitions[type.name] = this.#define(type, group)
    }
    return group === fromGroup ? type.name : `${group}:${type.name}`
  }

  #structure(type: GoType, group: string): string {
    if (type.kind === 'pointer') return `*${this.#reference(type.element, group)}`
    if (type.kind === 'slice')
      return type.element.kind === 'uint8' ? 'bytes' : `[]${this.#reference(type.element, group)}`
    if (type.kind === 'map')
      return `map[${/^map\[(.*?)\]/.exec(type.name)?.[1] ?? 'string'}]${this.#reference(type.element, group)}`
    return type.kind
  }

  #define(type: GoType, group: string): TypeDefinition {
    if (type.kind !== 'struct') return this.#structure(type, group)
    const customForm = own<string>(CUSTOM_FORMS, bareName(type))
    if (customForm) return customForm
    const schema = this.facts.definitions[openApiName(`${type.packagePath}.${bareName(type)}`)] ?? {}
    const newer = this.newer[group]?.[type.name]
    const fields = jsonFields(type).map(({ name, field, within }) => {
      const lent =
        typeof newer === 'object' && !this.facts.showsDefaults
          ? parseField(newer.fields[name] ?? '').flags.get('default')
          : undefined
      const flags: Flags = {
        ...goFlags(field),
        in: within.join('.'),
        ...openApiFlags(schema, name),
        ...(lent && { default: lent }),
      }
      const words = Object.entries(flags)
        .filter(([, value]) => value)
        .map(([flag, value]) => (value === true ? flag : `${flag}=${value}`))
      return [name, [this.#reference(field.type, group), ...words].join(' ')]
    })
    return { fields: Object.fromEntries(fields), ...(schema['x-kubernetes-map-type'] === 'atomic' && { atomic: true }) }
  }
}

type Flags = Record<string, string | boolean | undefined>

interface JsonField {
  name: string
  field: GoField
  /** The embedded structs that it stands in, from the outside in. */
  within: string[]
}

/** A struct's fields as JSON has them, with those of embedded structs in their place. */
function jsonFields(type: GoType, within: string[] = []): JsonField[] {
  return type.fields.flatMap((field) => {
    const [name = ''] = field.tags.get('json')?.split(',') ?? []
    if (name === '-') return []
    if (name === '' && field.type.kind === 'struct') return jsonFields(field.type, [...within, field.name])
    return [{ name: name || field.name, field, within }]
  })
}

function goFlags({ tags }: GoField): Flags {
  const options = tags.get('json')?.split(',').slice(1) ?? []
  return {
    always: !options.includes('omitempty'),
    omitzero: options.includes('omitzero'),
    patch: tags.get('patchStrategy'),
    mergeKey: tags.get('patchMergeKey'),
  }
}

function openApiFlags(owner: OpenApiSchema, name: string): Flags {
  const schema = owner.properties?.[name] ?? {}
  const isScalar = schema.default !== undefined && typeof schema.default !== 'object'
  return {
    list: schema['x-kubernetes-list-type'],
    keys: schema['x-kubernetes-list-map-keys']?.join(','),
    map: schema['x-kubernetes-map-type'],
    required: owner.required?.includes(name),
    enum: (schema.enum ?? schema.items?.enum)?.join(','),
    default: isScalar && JSON.stringify(schema.default),
  }
}
