// Makes a structural schema at random, together with a way to make values for it, most of them valid.
import type { Json, JsonObject } from '../../../../src/values/json.ts'
import type { Random } from '../random.ts'
import { RULES, objectSchema, times } from './family.ts'
import { FORMATS, sample } from './samples.ts'

export interface Described {
  schema: JsonObject
  /** A value that the schema accepts, if one is known: it may serve as a default. */
  valid?: Json
  value(): Json
}

const MISFITS: Json[] = [null, null, 'text', 7, 2.5, true, [], {}, { stray: 1 }, [null]]
const NAMES = ['size', 'mode', 'items', 'max-age', 'namespace', 'a.b', 'extra']

const withMisfits = (described: Described, random: Random): Described => ({
  ...described,
  value: () => (random.chance(0.015) ? random.pick(MISFITS) : described.value()),
})

/** Mostly the valid value, so that an object seldom has more than one fault. */
function choice(schema: JsonObject, valid: Json, others: Json[], random: Random): Described {
  return { schema, valid, value: () => (random.chance(0.85) ? valid : random.pick(others)) }
}

function text(random: Random): Described {
  if (random.chance(0.2)) {
    const [format, kind] = random.pick(Object.entries(FORMATS))
    return { schema: { type: 'string', format }, value: () => sample(kind, random, 0.1) }
  }
  const keywords = random.pick<JsonObject>([
    {},
    { minLength: 2 },
    { maxLength: 4 },
    { pattern: '^[a-z]+$' },
    { enum: ['web', 'db', ''] },
    { not: { enum: ['db'] } },
    { anyOf: [{ maxLength: 1 }, { pattern: '^w' }] },
    {
      maxLength: 20,
      [RULES]: [
        {
          rule: "self != 'db'",
          reason: random.pick(['FieldValueForbidden', 'FieldValueDuplicate', 'FieldValueInvalid']),
        },
      ],
    },
  ])
  return choice({ type: 'string', ...keywords }, 'web', ['db', '', 'héllo', 'W'], random)
}

function number(random: Random): Described {
  const type = random.pick(['integer', 'integer', 'number'])
  const keywords = random.pick<JsonObject>([
    {},
    { minimum: 1 },
    { maximum: 10, exclusiveMaximum: true },
    { minimum: 0.5, maximum: 5e9 },
    { multipleOf: 2 },
    { enum: [4, 10] },
    { oneOf: [{ minimum: 3 }, { maximum: 3 }] },
    { [RULES]: [{ rule: 'double(self) < 9.0', messageExpression: "'too large'" }] },
  ])
  const format = random.pick([undefined, undefined, 'int32', 'int64', 'float', 'double'])
  const isPlain = Object.keys(keywords).length === 0
  const described = choice({ type, format, ...keywords }, 4, [0, 3, 10, -2, 2.5, 3_000_000_000], random)
  return isPlain ? described : { ...described, valid: undefined }
}

function list(random: Random, depth: number): Described {
  const listType = random.pick([undefined, 'atomic', 'set', 'map'])
  const inner = listType === 'set' ? text(random) : field(random, depth - 1, false)
  const bounds = { maxItems: random.pick([2, 3, 8]), minItems: random.pick([undefined, undefined, 1]) }
  const count = (): number => random.pick([0, 1, 1, 2, 2, 3])
  if (listType !== 'map')
    return {
      schema: { type: 'array', items: inner.schema, 'x-kubernetes-list-type': listType, ...bounds },
      value: () => times(count(), () => inner.value()),
    }
  const items = objectSchema(
    { name: { type: 'string' }, port: { type: 'integer', default: 80 }, value: inner.schema },
    { required: ['name'] },
  )
  const keys = random.pick([['name'], ['name', 'port']])
  return {
    schema: { type: 'array', items, 'x-kubernetes-list-type': 'map', 'x-kubernetes-list-map-keys': keys, ...bounds },
    value: () => times(count(), () => ({ name: random.pick(['a', 'b', 'c', 'd', 'e']), value: inner.value() })),
  }
}

function map(random: Random, depth: number): Described {
  const inner = field(random, depth - 1, false)
  const keywords = { maxProperties: random.pick([1, 5]), 'x-kubernetes-map-type': random.pick([undefined, 'atomic']) }
  return {
    schema: { type: 'object', additionalProperties: inner.schema, ...keywords },
    valid: {},
    value: () => Object.fromEntries(['x', 'y.z'].filter(() => random.chance(0.5)).map((key) => [key, inner.value()])),
  }
}

const OPEN: JsonObject = { type: 'object', 'x-kubernetes-preserve-unknown-fields': true }

function special(random: Random): Described {
  const pod = { apiVersion: 'v1', kind: 'Pod' }
  return random.pick([
    choice({ type: 'boolean' }, true, [false], random),
    choice({ 'x-kubernetes-int-or-string': true }, '50%', [5, 0, 1.5], random),
    choice(OPEN, {}, [{ any: { thing: [1, null] } }, { any: null }], random),
    choice(
      { ...OPEN, 'x-kubernetes-embedded-resource': true },
      pod,
      [{ kind: 'Pod' }, { ...pod, metadata: { name: 'a/b', odd: 1 } }],
      random,
    ),
  ])
}

/** `isCorrelated`: its old value can be found, so a rule may use `oldSelf`. */
function field(random: Random, depth: number, isCorrelated: boolean): Described {
  const form = random.key({ text: 4, number: 3, special: 2, ...(depth > 0 && { list: 4, map: 2, object: 3 }) })
  const described =
    form === 'object'
      ? record(random, depth - 1, isCorrelated)
      : { text, number, special, list, map }[form](random, depth)
  const schema = { ...described.schema }
  if (random.chance(0.1)) schema.nullable = true
  if (random.chance(0.3)) schema.default = described.valid
  if (isCorrelated && (form === 'number' || form === 'text') && random.chance(0.15))
    schema[RULES] = [{ rule: 'self == oldSelf', message: 'is immutable' }]
  return withMisfits({ ...described, schema }, random)
}

export function record(random: Random, depth: number, isCorrelated: boolean): Described {
  const fields = ['name', ...NAMES.filter(() => random.chance(0.35))].map((name) => ({
    name,
    ...field(random, depth, isCorrelated),
  }))
  const keywords = random.pick<JsonObject>([
    {},
    {},
    { required: ['name'] },
    { minProperties: 1 },
    { 'x-kubernetes-preserve-unknown-fields': true },
    { 'x-kubernetes-map-type': 'atomic' },
    { [RULES]: [{ rule: 'has(self.name)', fieldPath: '.name', reason: 'FieldValueRequired' }] },
  ])
  const present = (): typeof fields => fields.filter(() => random.chance(0.7))
  return {
    schema: objectSchema(Object.fromEntries(fields.map(({ name, schema }) => [name, schema])), keywords),
    value: () => Object.fromEntries(present().map((described) => [described.name, described.value()])),
  }
}
