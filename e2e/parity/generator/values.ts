// Values for a place: plausible ones, and ones at or past the edge of what is allowed.
import type { Json } from '../../../src/values/json.ts'
import { CHOICES, KEYS } from './choices.ts'
import type { Context } from './context.ts'
import { placeIn, type Place } from './schema.ts'
import { BY_FIELD, BY_TYPE, words, type ByPattern, type Values } from './texts.ts'

const NUMBERS: ByPattern<Values> = [
  [/[nN]odePort$/, { good: [30010, 30020, 30030], odd: [80, 29999, 32768, 65536] }],
  [/[pP]ort$/, { good: [53, 80, 443, 8080], odd: [65535, 65536] }],
  [/[mM]ode$/, { good: [256, 420, 493], odd: [511, 512, 644, 777] }],
  [/(weight|Utilization|Percentage)$/, { good: [1, 50], odd: [100, 101] }],
  [/(runAs|Group)/, { good: [1, 1000], odd: [2147483647, 2147483648] }],
  [/(\.lun|Source\.partition|ExitCodes.*)$/, { good: [1, 2, 3], odd: [255, 256] }],
  [/expirationSeconds$/, { good: [600, 3600], odd: [599, 4294967297] }],
  [/ClientIPConfig/, { good: [60, 10800], odd: [86400, 86401] }],
  [/^HPAScaling.*Seconds$/, { good: [15, 60], odd: [1800, 1801, 3601] }],
  [/^PriorityClass/, { good: [10, 5000], odd: [1000000000, 1000000001] }],
  [/Seconds$|\.seconds$/, { good: [1, 10, 30, 120], odd: [601, 2147483647, 2147483648] }],
  [/./, { good: [1, 2, 3, 5], odd: [11, 100001, 2147483647] }],
]

const lookUp = <T>(table: ByPattern<T>, field: string): T | undefined =>
  table.find(([pattern]) => pattern.test(field))?.[1]

export function choicesOf({ shape, field }: Place): string[] | undefined {
  const listed = lookUp(CHOICES, field)
  return shape.schema.enum ?? (listed === undefined ? undefined : words(listed))
}

/** Of a place that holds text or a number. */
export const valuesOf = ({ shape, field }: Place): Values =>
  BY_TYPE[shape.type] ?? lookUp(shape.type === 'integer' ? NUMBERS : BY_FIELD, field)!

/** Of a place that holds a map. */
export function keysOf({ shape, field }: Place): Values<string> {
  if (shape.child('')?.type === 'quantity') return KEYS.resources
  return /[dD]ata$/.test(field) ? KEYS.data : KEYS.labels
}

/** What someone might well write at a place: what a base has there, or else something built from the schema. */
export function plausible(place: Place, context: Context, depth = 0): Json {
  const { random, examples } = context
  const { shape, field } = place
  const inside = (key: string | number): Json => plausible(placeIn({ ...place, value: {} }, key), context, depth + 1)
  if (shape.type === 'boolean') return random.chance(0.6)
  const choices = shape.type === 'string' && choicesOf(place)
  if (choices) return random.pick(choices)
  const seen = examples.get(field) ?? examples.get(shape.name)
  if (seen && random.chance(shape.type === 'object' || shape.type === 'array' ? 0.75 : 0.5))
    return JSON.parse(random.pick(seen)) as Json
  if (shape.type === 'array') return [inside(0)]
  if (shape.type === 'map') return { [random.pick(keysOf(place).good)]: inside('') }
  if (shape.type !== 'object') return random.pick(valuesOf(place).good)
  const likelihood = Math.min(0.6, 1.5 / shape.fieldNames.length)
  const optional =
    shape.name === 'ObjectMeta' ? ['labels'] : shape.fieldNames.filter(() => depth < 4 && random.chance(likelihood))
  return Object.fromEntries([...(shape.schema.required ?? []), ...optional].map((key) => [key, inside(key)]))
}
