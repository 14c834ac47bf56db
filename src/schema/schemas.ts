// Loads a release's type definitions by API group, and turns them into shapes.
import { cachedIn, interned } from '../values/cached.ts'
import { parseField, type GroupDefinitions } from './definition.ts'
import { definitionsOf, partsFor } from './parts.ts'
import type { FieldShape, ListShape, ObjectShape, ScalarType, Shape } from './shape.ts'

/** What a field of a CRD's schema holds when it doesn't hold one schema, by the name of its form. */
function alternativeTo(schema: string, form: string): string {
  if (form === 'schema-or-schemas') return `[]${schema}`
  return form === 'schema-or-boolean' ? 'bool' : '[]string'
}

/** Without a list type of its own, a list goes by its patch strategy. */
function listTypeOf(flags: Map<string, string>): Pick<ListShape, 'listType' | 'keys'> {
  const declared = flags.get('list') as ListShape['listType'] | undefined
  const mergeKey = flags.get('mergeKey')
  if (declared) return { listType: interned(declared), keys: flags.get('keys')?.split(',').map(interned) ?? [] }
  if (!flags.get('patch')?.includes('merge')) return { listType: 'atomic', keys: [] }
  return mergeKey ? { listType: 'map', keys: [interned(mergeKey)] } : { listType: 'set', keys: [] }
}

/** The types of one release. */
export class Schemas {
  readonly #loading = new Map<string, Promise<void>>()
  readonly #groups = new Map<string, GroupDefinitions>()
  readonly #shapes = new Map<string, Shape>()

  constructor(readonly minor: number) {}

  /** Loads all that `shape(type)` needs. A type is written `group:v1.Name`. */
  async load(type: string): Promise<Shape> {
    const [group = ''] = type.split(':')
    await Promise.all(partsFor(group).map((part) => cachedIn(this.#loading, part, () => this.#loadPart(part))))
    return this.shape(type)
  }

  shape(type: string): Shape {
    return this.#resolve(type, '')
  }

  async #loadPart(part: string): Promise<void> {
    // A download that failed is tried again at the next call.
    const definitions = await definitionsOf(part, this.minor).catch((error: unknown) => {
      this.#loading.delete(part)
      throw error
    })
    const [group = ''] = part.split('-')
    this.#groups.set(group, { ...this.#groups.get(group), ...definitions })
  }

  #resolve(type: string, group: string): Shape {
    if (type.startsWith('*')) return this.#resolve(type.slice(1), group)
    const goType = interned(type.replace(/[a-z]+:/, '').replace(/bytes$/, '[]uint8'))
    if (type.startsWith('[]'))
      return { form: 'list', goType, item: this.#resolve(type.slice(2), group), listType: 'atomic', keys: [] }
    if (type.startsWith('map['))
      return {
        form: 'object',
        goType,
        fields: new Map(),
        values: this.#resolve(type.slice(type.indexOf(']') + 1), group),
        atomic: false,
      }
    if (!type.includes('.')) return this.#builtIn(type)
    const [name = '', owner = group] = type.split(':').reverse()
    return this.#shapes.get(`${owner}:${name}`) ?? this.#define(name, owner)
  }

  #builtIn(type: string): Shape {
    if (type === 'any') return { form: 'any', goType: type, atomic: false }
    if (type === 'bytes') return { form: 'scalar', type, goType: '[]uint8' }
    return { form: 'scalar', type: interned(type === 'int' ? 'int64' : type) as ScalarType, goType: type }
  }

  #define(name: string, group: string): Shape {
    const definition = this.#groups.get(group)?.[name]
    if (!definition) throw new Error(`the type ${group}:${name} isn't loaded for 1.${this.minor}`)
    const remember = <T extends Shape>(shape: T): T => {
      this.#shapes.set(`${group}:${name}`, shape)
      return shape
    }
    if (typeof definition !== 'string') {
      // Remembered while still empty, as a type may hold itself.
      const struct = remember<ObjectShape>({
        form: 'object',
        goType: interned(name),
        group,
        fields: new Map(),
        atomic: definition.atomic ?? false,
      })
      for (const [field, text] of Object.entries(definition.fields)) struct.fields.set(field, this.#field(text, group))
      return struct
    }
    if (name === 'runtime.RawExtension') return remember({ form: 'any', goType: interned(name), atomic: true })
    if (!definition.startsWith('schema-or-')) return remember({ ...this.#resolve(definition, group), goType: name })
    const schema = `${name.split('.')[0]}.JSONSchemaProps`
    return remember({
      form: 'either',
      goType: interned(name),
      object: this.#resolve(schema, group),
      other: this.#resolve(alternativeTo(schema, definition), group),
    })
  }

  #field(text: string, group: string): FieldShape {
    const { type, flags } = parseField(text)
    let shape = this.#resolve(type, group)
    if (shape.form === 'list') shape = { ...shape, ...listTypeOf(flags) }
    if (shape.form === 'object' && flags.has('map')) shape = { ...shape, atomic: flags.get('map') === 'atomic' }
    const defaultJson = flags.get('default')
    return {
      shape,
      pointer: type.startsWith('*'),
      always: flags.has('always'),
      omitZero: flags.has('omitzero'),
      embeddedIn: flags.get('in'),
      patchStrategy: flags.get('patch'),
      mergeKey: flags.get('mergeKey'),
      required: flags.has('required'),
      enum: flags.get('enum')?.split(','),
      default: defaultJson === undefined ? undefined : JSON.parse(defaultJson),
    }
  }
}
