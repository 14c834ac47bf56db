// The edits and mistakes that people make.
import { isObject, type Json, type JsonObject } from '../../../src/values/json.ts'
import { ANNOTATIONS } from './choices.ts'
import type { Context } from './context.ts'
import { copy, placeIn, rootPlace, type Place } from './schema.ts'
import { LOOSE_QUANTITIES, UNREADABLE_QUANTITIES, type Values } from './texts.ts'
import { choicesOf, keysOf, plausible, valuesOf } from './values.ts'

export interface Mutation {
  name: string
  weight: number
  fits: (place: Place) => boolean
  change: Change
}

type Change<Value = Json | undefined> = (place: Place<Value>, context: Context) => void
type Fit<Value extends Json> = (place: Place) => place is Place<Value>

function mutation<Value extends Json>(name: string, weight: number, fits: Fit<Value>, change: Change<Value>): Mutation
function mutation(name: string, weight: number, fits: Mutation['fits'], change: Change): Mutation
function mutation(name: string, weight: number, fits: Mutation['fits'], change: Change): Mutation {
  return { name, weight, fits, change }
}

const isText = (place: Place): place is Place<string> =>
  place.shape.type === 'string' && typeof place.value === 'string'
const isChoice = (place: Place): place is Place<string> => isText(place) && choicesOf(place) !== undefined
const isFreeText = (place: Place): place is Place<string> => isText(place) && !choicesOf(place)
const isNumber = ({ value }: Place): boolean => typeof value === 'number'
const isTruth = ({ value }: Place): boolean => typeof value === 'boolean'
const isList =
  (least: number) =>
  (place: Place): place is Place<Json[]> =>
    place.shape.type === 'array' && Array.isArray(place.value) && place.value.length >= least
const isMap = ({ shape, value }: Place): boolean => shape.type === 'map' && isObject(value)
export const isStruct = (place: Place): place is Place<JsonObject> =>
  place.shape.type === 'object' && isObject(place.value)
const isMetadata = (place: Place): place is Place<JsonObject> => isStruct(place) && place.shape.name === 'ObjectMeta'
const isScalar = ({ shape }: Place): boolean => !['object', 'map', 'array', 'boolean'].includes(shape.type)
const isField = ({ path }: Place): boolean => path.length > 0 && path.join('.') !== 'metadata'
const isFilled = (place: Place): boolean => isField(place) && (isObject(place.value) || isList(1)(place))
const isQuantity = ({ shape }: Place): boolean => shape.type === 'quantity'

const set =
  <Value = Json | undefined>(make: (place: Place<Value>, context: Context) => Json): Change<Value> =>
  (place, context) => {
    place.parent[place.key] = make(place, context)
  }
const oneOf = (values: (place: Place) => Json[]): Change => set((place, { random }) => random.pick(values(place)))
const odd = oneOf((place) => valuesOf(place).odd)
export const fill: Change = set(plausible)
const addEntry =
  (sort: keyof Values): Change =>
  (place, context) =>
    fill(placeIn(place, context.random.pick(keysOf(place)[sort])), context)
const capitalized = (text: string): string => text.replace(/^./, (first) => first.toUpperCase())

const remove: Change = ({ parent, key }) => {
  if (Array.isArray(parent)) parent.splice(key as number, 1)
  else delete parent[key]
}

const otherCase = set<string>(({ value }, { random }) => {
  const forms = [value.toLowerCase(), value.toUpperCase(), capitalized(value)].filter((form) => form !== value)
  return random.pick(forms.length > 0 ? forms : [value])
})

const tooLong = set<string>(({ value }, { random }) => value.padEnd(random.pick([16, 53, 63, 64, 64, 254, 254]), 'x'))

const badCharacter = set<string>(({ value }, { random }) =>
  random.pick([
    `-${value}`,
    `\${${value}}`,
    ...['_x', '-', ' x', '.', '/x', ':x', 'é', '\n'].map((end) => value + end),
  ]),
)

const wrongType = set(({ value }) => {
  if (Array.isArray(value) && value.length > 0) return value[0]!
  return typeof value === 'string' ? 1 : [value!]
})

const misspell: Change = ({ parent, key, value }, { random }) => {
  const name = String(key)
  const snakeCase = name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`)
  delete parent[name]
  parent[random.pick([name.slice(0, -1), `${name}s`, capitalized(name), snakeCase])] = value
}

const duplicate: Change<Json[]> = ({ value, shape }, context) => {
  const { random } = context
  const item = rootPlace(copy(random.pick(value)), shape.child(0)!)
  const keys = isObject(item.value) ? Object.keys(item.value).filter((name) => item.shape.child(name)) : []
  if (keys.length > 0 && random.chance(0.5)) fill(placeIn(item, random.pick(keys)), context)
  value.push(item.value!)
}

const annotate: Change<JsonObject> = ({ value }, { random, kind }) => {
  const known = ANNOTATIONS.filter(([pattern]) => pattern.test(kind)).flatMap(([, table]) => Object.entries(table))
  const [key, texts] = known.length > 0 ? random.pick(known) : ['example.com/note', ['hello']]
  value.annotations = { ...(value.annotations as JsonObject), [key]: random.pick(texts) }
}

const unknownField: Change<JsonObject> = ({ value }, { random }) => {
  value[random.pick(['enabled', 'comment', 'version'])] = 'yes'
}

/** It alone is given the places that a manifest lacks. */
export const ADD = mutation('add', 23, isField, fill)

// prettier-ignore
export const MUTATIONS: Mutation[] = [
  ADD,
  mutation('remove', 12, isField, remove),
  mutation('another value', 8, (place) => isField(place) && !choicesOf(place), fill),
  mutation('another choice', 9, isChoice, oneOf((place) => choicesOf(place)!)),
  mutation('flip', 3, isTruth, set(({ value }) => !value)),
  mutation('letter case', 3, isChoice, otherCase),
  mutation('letter case', 2, isFreeText, otherCase),
  mutation('empty text', 4, isText, set(() => '')),
  mutation('empty', 4, isFilled, set(({ value }) => (isObject(value) ? {} : []))),
  mutation('null', 2, isField, set(() => null)),
  mutation('zero', 3, isNumber, set(() => 0)),
  mutation('negative', 4, isNumber, set(() => -1)),
  mutation('past a bound', 3, isNumber, odd),
  mutation('odd value', 10, (place) => isScalar(place) && !isNumber(place) && !choicesOf(place), odd),
  mutation('too long', 2.5, isFreeText, tooLong),
  mutation('bad character', 4, isFreeText, badCharacter),
  mutation('duplicate item', 4, isList(1), duplicate),
  mutation('new item', 3, isList(0), (place, context) => fill(placeIn(place, place.value.length), context)),
  mutation('reorder', 2.5, isList(2), ({ value }) => value.push(value.shift()!)),
  mutation('new entry', 1.5, isMap, addEntry('good')),
  mutation('odd key', 2.5, isMap, addEntry('odd')),
  mutation('annotate', 1.5, isMetadata, annotate),
  mutation('loose quantity', 3.5, isQuantity, oneOf(() => LOOSE_QUANTITIES)),
  mutation('unreadable quantity', 0.3, isQuantity, oneOf(() => UNREADABLE_QUANTITIES)),
  mutation('text for a number', 0.8, (place) => isNumber(place) || isTruth(place), set(({ value }) => JSON.stringify(value))),
  mutation('wrong type', 0.4, isField, wrongType),
  mutation('misspelt field', 0.8, (place) => isField(place) && !place.field.endsWith('[]'), misspell),
  mutation('unknown field', 0.5, isStruct, unknownField),
]
