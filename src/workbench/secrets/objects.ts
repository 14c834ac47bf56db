// Finds Secrets among parsed values, slips and all, and blanks them.
import { isObject, type Json, type JsonObject } from '../../values/json.ts'
import type { Path } from '../../values/path.ts'
import type { SecretValues } from './values.ts'

/** What a search has found so far. */
export interface Search {
  values: SecretValues
  /** How many things looked like a Secret, with or without values. */
  sightings: number
  /** Blanks the Secrets in a text that stands inside a value, such as the last-applied annotation. */
  blankInnerText: (text: string, isSecret: boolean) => string
}

const SECRET_KIND = /^\s*secrets?(?:list)?\s*$/i
const SECRET_TYPE = /^(?:Opaque|kubernetes\.io\/[\w-]+|bootstrap\.kubernetes\.io\/token|helm\.sh\/release\.v1)$/
const STRING_DATA = /^string[-_]?data$/i
/** The fields of a Secret that hold none of its values. Whatever else it has may be a value that slipped. */
const HARMLESS_FIELDS = /^(?:apiVersion|kind|type|immutable|\$patch|\$retainKeys)$/i
const HARMLESS_METADATA =
  /^(?:name|generateName|namespace|uid|resourceVersion|generation|selfLink|(?:creation|deletion)\w+|finalizers|ownerReferences|managedFields|\$.*)$/i
const TELLING_ANNOTATION = /\.value$|(?:password|token)$/i

export const mapEntries = (object: JsonObject, change: (value: Json, key: string) => Json): JsonObject =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value ?? null, key)]))

/** The value of a key in any case, as in `Kind: Secret`. */
const fieldOf = (object: JsonObject, name: string): Json | undefined =>
  Object.entries(object).find(([key]) => key.toLowerCase() === name)?.[1]

function textOf(object: JsonObject, name: string): string {
  const value = fieldOf(object, name)
  return typeof value === 'string' ? value : ''
}

function isSecret(object: JsonObject, isWholeManifest: boolean): boolean {
  const kind = textOf(object, 'kind')
  const hasData = Boolean(fieldOf(object, 'data') ?? fieldOf(object, 'stringdata'))
  // Inside another object, a kind and a name alone only refer to a Secret.
  if (SECRET_KIND.test(kind)) return isWholeManifest || hasData || fieldOf(object, 'metadata') !== undefined
  if (!isWholeManifest || /^configmap/i.test(kind)) return false
  const mayBeCore = kind === '' || /^(?:v1)?$/i.test(textOf(object, 'apiversion'))
  const holdsData = (part: Json | undefined): boolean => isObject(part) && Boolean(part.data)
  const hasStrayData = holdsData(object.metadata) || holdsData(object.spec)
  return mayBeCore && (hasData || hasStrayData || SECRET_TYPE.test(textOf(object, 'type')))
}

/** Keeps the keys and the shape. A null stays, as it removes a key. */
function emptied(value: Json, search: Search): Json {
  if (Array.isArray(value)) return value.map((item) => emptied(item, search))
  if (value === null) return null
  if (!isObject(value)) {
    search.values.add(String(value))
    return ''
  }
  const entries = Object.entries(value).map(([key, item = null]): [string, Json] => {
    // `{password=hunter2}` and `{password:hunter2}` are read as a key with no value.
    const [, name, slipped] = (item === null && /^([^:=]*)[:=](.+)$/s.exec(key)) || []
    if (name !== undefined && slipped) return [name, emptied(slipped, search)]
    return [key, key.startsWith('$') ? item : emptied(item, search)]
  })
  return Object.fromEntries(entries)
}

function blankedLabelOrAnnotation(value: Json, key: string, search: Search): Json {
  if (typeof value !== 'string') return isObject(value) ? emptied(value, search) : value
  if (TELLING_ANNOTATION.test(key)) return emptied(value, search)
  return search.blankInnerText(value, /^\s*\{/.test(value))
}

/** Blanks what stands at a path of a Secret. */
export function blankedAt(path: Path, value: Json, search: Search): Json {
  const [field, part, key] = path.map(String)
  const descend = (): Json =>
    isObject(value)
      ? mapEntries(value, (item, name) => blankedAt([...path, name], item, search))
      : emptied(value, search)
  if (field === undefined) return descend()
  if (HARMLESS_FIELDS.test(field) && !isObject(value)) return value
  if (field.toLowerCase() === 'items' && Array.isArray(value)) return value.map((item) => blankedAt([], item, search))
  if (field.toLowerCase() !== 'metadata') return HARMLESS_METADATA.test(field) ? value : emptied(value, search)
  if (part === undefined) return descend()
  if (HARMLESS_METADATA.test(part)) return value
  if (!/^(?:labels|annotations)$/i.test(part)) return emptied(value, search)
  return key === undefined ? descend() : blankedLabelOrAnnotation(value, key, search)
}

/** Blanks a Secret, or a merge patch or a JSON patch of one. */
export function blankedSecret(value: Json, search: Search): Json {
  search.sightings++
  if (!Array.isArray(value)) return blankedAt([], value, search)
  return value.map((operation) => {
    if (!isObject(operation)) return emptied(operation, search)
    const path = textOf(operation, 'path').split('/').slice(1)
    return mapEntries(operation, (item, key) => (/^(?:op|path|from)$/.test(key) ? item : blankedAt(path, item, search)))
  })
}

/** An entry of a kustomization's `secretGenerator`, whose literals are `KEY=VALUE`. */
function blankedGenerator(generator: Json, search: Search): Json {
  if (!isObject(generator) || !Array.isArray(generator.literals)) return generator
  search.sightings++
  const literals = generator.literals.map((literal) => {
    if (typeof literal !== 'string') return emptied(literal, search)
    const valueStart = literal.indexOf('=') + 1
    search.values.add(literal.slice(valueStart))
    return literal.slice(0, valueStart)
  })
  return { ...generator, literals }
}

/** Blanks every Secret in a value, at any depth, and any `stringData`. */
export function withSecretsBlanked(value: Json, search: Search, isWholeManifest: boolean): Json {
  if (typeof value === 'string') return search.blankInnerText(value, false)
  if (Array.isArray(value)) return value.map((item) => withSecretsBlanked(item, search, isWholeManifest))
  // A schema may describe a field called stringData, and holds no values.
  if (!isObject(value) || value.kind === 'CustomResourceDefinition') return value
  if (isSecret(value, isWholeManifest)) return blankedSecret(value, search)
  // An operation of a JSON patch that was sent to another object, or under the wrong verb.
  const writesValues = (isWholeManifest ? /^\/(?:string)?data\b/i : /^\/stringData\b/i).test(textOf(value, 'path'))
  const holdsValues = (key: string): boolean =>
    STRING_DATA.test(key) || (key === 'value' && writesValues && 'op' in value)
  return mapEntries(value, (item, key) => {
    if (key === 'secretGenerator' && Array.isArray(item)) return item.map((one) => blankedGenerator(one, search))
    if (!holdsValues(key)) return withSecretsBlanked(item, search, isWholeManifest && key === 'items')
    search.sightings++
    return emptied(item, search)
  })
}
