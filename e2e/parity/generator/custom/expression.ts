// Writes a well-typed CEL expression, with the schema and the values of the fields that it reads.
import type { Json, JsonObject } from '../../../../src/values/json.ts'
import type { Random } from '../random.ts'
import { times } from './family.ts'
import { LIBRARIES, type CelType } from './productions.ts'
import { SAMPLES, sample, type SampleKind } from './samples.ts'

const INTEGERS = [0, 0, 1, 1, 2, 3, 5, -1, -7, 42, 1_700_000_000, 999_999_999_999_999]
const DOUBLES = [0.5, 2.5, -0.125, 2.675, 0.1, 1234567.891, 0.00001234, -0.001]
const SLIP_CHANCE = 0.2

const LITERALS: Partial<Record<CelType, string[]>> = {
  bool: ['true', 'false'],
  int: ['0', '1', '2', '(-3)', '0x10', '9223372036854775807'],
  uint: ['0u', '1u', '7u', '18446744073709551615u'],
  double: ['0.0', '1.0', '1e21', '2.5e-7', '1e308'],
  string: ["''", "'a'", "','", '"web"', String.raw`'\u00e9'`, String.raw`r'\n'`],
  bytes: ["b'a'", String.raw`b'\xff'`],
  ints: ['[3, 1, 2]'],
  strings: ["['b', 'a']"],
}

interface Input {
  schema: JsonObject
  value: Json
}

function inputOf(type: CelType, random: Random): Input | undefined {
  const some = <T>(make: () => T): T[] => times(random.pick([0, 1, 2, 3, 5]), make)
  const text = { type: 'string', maxLength: random.pick([200, 300, 1000]) }
  const list = (items: JsonObject, value: Json[]): Input => ({
    schema: { type: 'array', maxItems: random.pick([5, 12]), items },
    value,
  })
  switch (type) {
    case 'bool':
      return { schema: { type: 'boolean' }, value: random.chance(0.5) }
    case 'int':
      return { schema: { type: 'integer' }, value: random.pick(INTEGERS) }
    case 'double':
      return { schema: { type: 'number' }, value: random.pick(DOUBLES) }
    case 'string':
      return { schema: text, value: sample('text', random, SLIP_CHANCE) }
    case 'ints':
      return list(
        { type: 'integer' },
        some(() => random.pick(INTEGERS)),
      )
    case 'doubles':
      return list(
        { type: 'number' },
        some(() => random.pick(DOUBLES)),
      )
    case 'strings':
      return list(
        text,
        some(() => sample('text', random, 0)),
      )
    case 'map':
      return {
        schema: { type: 'object', maxProperties: 4, additionalProperties: { type: 'integer' } },
        value: random.pick<JsonObject>([{}, { a: 1 }, { a: 0, web: 7 }]),
      }
    default:
      return undefined
  }
}

/** A schema gives these a type of their own, which plain JSON doesn't. */
const FORMATTED: Partial<Record<CelType, { format: string; samples: SampleKind }>> = {
  duration: { format: 'duration', samples: 'duration' },
  timestamp: { format: 'date-time', samples: 'datetime' },
}

export interface Manner {
  /** The minor release whose libraries it may use. */
  libraries: number
  /** What the fields are read from: `self`, or `object.spec` in a policy, which has no schema. */
  holder: string
  /** Of a hole being filled with the wrong type. */
  mistakeChance?: number
}

/** With a field that is `dyn` these literals hold two types, and one such expression would keep a whole policy out. */
const MIXES_TYPES = /[[{]\?|(?<!format\()\[‹\w+›, /

type Variables = { name: string; type: string }[]

const isSampleKind = (name: string): name is SampleKind => name in SAMPLES

export class ExpressionWriter {
  readonly properties: JsonObject = {}
  readonly values: JsonObject = {}

  constructor(
    private readonly random: Random,
    private readonly manner: Manner,
  ) {}

  #field({ schema, value }: Input): string {
    const name = `f${Object.keys(this.properties).length}`
    this.properties[name] = schema
    if (this.random.chance(0.98)) this.values[name] = value
    return `${this.manner.holder}.${name}`
  }

  /** A library at random first, so that a small one is tried as often as a large one. */
  #productions(type: CelType): string[] {
    const offered = LIBRARIES.filter(({ since, productions }) => since <= this.manner.libraries && productions[type])
    return (
      this.random.weighted(offered, ({ productions }) => Math.sqrt(productions[type]?.length ?? 0))?.productions[
        type
      ] ?? []
    )
  }

  #leaf(type: CelType, variables: Variables): string | undefined {
    const { random } = this
    const variable = variables.findLast((candidate) => candidate.type === type)
    if (variable && random.chance(0.7)) return variable.name
    const formatted = this.manner.holder === 'self' && FORMATTED[type]
    if (formatted && random.chance(0.5))
      return this.#field({
        schema: { type: 'string', format: formatted.format },
        value: sample(formatted.samples, random, 0),
      })
    const literals = LITERALS[type]
    const input = literals && random.chance(0.3) ? undefined : inputOf(type, random)
    return input ? this.#field(input) : literals && random.pick(literals)
  }

  #fill(hole: string, depth: number, variables: Variables): string {
    if (this.random.chance(this.manner.mistakeChance ?? 0))
      return this.write(this.random.pick(['int', 'string', 'ints', 'map']), 0)
    const kind = hole.slice(1)
    if (hole.startsWith('~') && isSampleKind(kind))
      return this.#field({ schema: { type: 'string', maxLength: 100 }, value: sample(kind, this.random, SLIP_CHANCE) })
    const [, name, type = '', result = hole] = /^(\w+):(\w+) (\w+)$/.exec(hole) ?? []
    return this.write(result as CelType, depth, name ? [...variables, { name, type }] : variables)
  }

  write(type: CelType, depth: number, variables: Variables = []): string {
    const leaf = depth <= 0 ? this.#leaf(type, variables) : undefined
    if (leaf) return leaf
    const productions = this.#productions(type).filter((one) => this.manner.holder === 'self' || !MIXES_TYPES.test(one))
    // A type's first production is the one that ends soonest.
    if (productions.length === 0) return this.write(type, 0, variables)
    const template = this.random.pick(depth <= 0 && type !== 'format' ? productions.slice(0, 1) : productions)
    return template.replace(/‹(.*?)›/g, (_, hole: string) =>
      this.#fill(hole, depth - this.random.pick([1, 1, 2]), variables),
    )
  }
}
