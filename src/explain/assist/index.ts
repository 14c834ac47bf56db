// What the editors offer and say at a place in the text, from the shape of the kind that is being written.
import type { Engine, PlayedStep } from '../../engine/engine.ts'
import { defaulted } from '../asked.ts'
import { withValue } from '../differences.ts'
import { fieldAt } from '../field-at.ts'
import { code, listed, shown } from '../words.ts'
import { isObject, type Json, type JsonObject } from '../../values/json.ts'
import { valueAt, type Path } from '../../values/path.ts'
import type { Resource } from '../../kinds/kind.ts'
import { isPatchVerb, type Scenario } from '../../scenario/scenario.ts'
import { shapeAt, type FieldShape, type Shape } from '../../schema/shape.ts'
import { servedTypes } from '../../server/served-types.ts'
import { readDocuments } from '../../yaml/documents.ts'
import { pathAt, type Cursor } from '../../yaml/path-at.ts'
import type { Range } from '../../yaml/positions.ts'

export interface Spot {
  step: number
  text: string
  line: number
  column: number
}

export interface FieldInfo {
  name: string
  type: string
  form: Shape['form']
  required: boolean
  /** Sentences, with names between backticks. */
  facts: string[]
  /** A custom resource's own. */
  description?: string
  /** Where a built-in field's documentation is. */
  owner?: { group: string; type: string }
}

export interface Completions {
  range: Range
  fields: FieldInfo[]
  values: string[]
}

const SCALARS: Record<string, string> = {
  bool: 'boolean',
  int32: 'integer',
  int64: 'integer',
  float64: 'number',
  bytes: 'base64',
  'micro-time': 'time',
  'int-or-string': 'integer or string',
}

function typeText(shape: Shape): string {
  if (shape.form === 'scalar') return SCALARS[shape.type] ?? shape.type
  if (shape.form === 'list') return `list of ${typeText(shape.item)}`
  if (shape.form !== 'object') return 'any'
  if (shape.values && shape.fields.size === 0) return `map of ${typeText(shape.values)}`
  return shape.group ? shape.goType.split('.').at(-1)! : 'object'
}

function mergeFacts({ shape, mergeKey, patchStrategy }: FieldShape, { custom }: Resource): string[] {
  if (shape.form === 'object') return shape.atomic ? ['Server-side apply takes it whole.'] : []
  if (shape.form !== 'list') return []
  const strategic = mergeKey
    ? `merges items by ${code(mergeKey)}`
    : patchStrategy?.includes('merge')
      ? 'merges it as a set'
      : 'replaces it whole'
  const applied = {
    map: `merges items by ${listed(shape.keys.map(code))}`,
    set: 'merges it as a set',
    atomic: 'replaces it whole',
  }[shape.listType]
  return [
    `Client-side apply ${strategic}${custom ? '' : ', as a strategic patch does'}.`,
    `Server-side apply ${applied}.`,
  ]
}

function infoOf(
  resource: Resource,
  path: Path,
  field: FieldShape,
  fallback: Json | undefined = field.default,
): FieldInfo {
  const parent = shapeAt(resource.shape, path.slice(0, -1))
  const struct = parent?.form === 'either' ? parent.object : parent
  const { shape, required = false, description } = field
  const hasDefault =
    fallback !== undefined &&
    fallback !== null &&
    fallback !== '' &&
    !(required && !fallback) &&
    typeof fallback !== 'object'
  return {
    name: `${path.at(-1)}`,
    type: typeText(shape),
    form: shape.form,
    required,
    description,
    facts: [
      ...(hasDefault ? [`Default: ${shown(fallback)}.`] : []),
      ...(field.enum ? [`One of ${field.enum.map(shown).join(', ')}.`] : []),
      ...mergeFacts(field, resource),
    ],
    ...(struct?.form === 'object' && struct.group && { owner: { group: struct.group, type: struct.goType } }),
  }
}

interface Surroundings {
  cursor: Cursor
  playedStep: PlayedStep
  resource?: Resource
}

async function surroundings(
  engine: Engine,
  scenario: Scenario,
  { step, text, line, column }: Spot,
): Promise<Surroundings | undefined> {
  const cursor = pathAt(text, line, column)
  if (!cursor) return undefined
  const steps = scenario.steps.slice(0, step + 1)
  const { verb } = steps.at(-1)!
  if (verb === 'json-patch') return undefined
  // A patch that is half typed finds no target, and an empty one does.
  if (isPatchVerb(verb)) steps.push({ ...steps.pop()!, submitted: '{}' })
  const playedStep = (await engine.play({ ...scenario, steps })).at(-1)!
  const { cluster, writes } = playedStep
  const { apiVersion, kind } = cursor
  if (isPatchVerb(verb)) return { cursor, playedStep, resource: writes[0]?.address?.resource }
  return {
    cursor,
    playedStep,
    resource: apiVersion && kind ? await cluster.catalog.find(apiVersion, kind, cluster, cluster.release) : undefined,
  }
}

function valuesAt({ cursor: { path, apiVersion, kind }, playedStep, resource }: Surroundings): string[] {
  if (path.length === 1 && (path[0] === 'kind' || path[0] === 'apiVersion')) {
    const all = servedTypes(playedStep.cluster)
    const fitting = all.filter((one) => (path[0] === 'kind' ? one.apiVersion === apiVersion : one.kind === kind))
    return [...new Set((fitting.length > 0 ? fitting : all).map((one) => one[path[0] as 'kind']))]
  }
  const shape = shapeAt(resource?.shape, path)
  if (shape?.form === 'scalar' && shape.type === 'bool') return ['true', 'false']
  return (
    fieldAt(resource?.shape, typeof path.at(-1) === 'number' ? path.slice(0, -1) : path)?.enum?.filter(Boolean) ?? []
  )
}

const FIRST_FIELDS = ['apiVersion', 'kind'].map((name): FieldInfo => ({
  name,
  type: 'string',
  form: 'scalar',
  required: true,
  facts: [],
}))

export async function completions(engine: Engine, scenario: Scenario, spot: Spot): Promise<Completions | undefined> {
  const found = await surroundings(engine, scenario, spot)
  if (!found) return undefined
  const {
    resource,
    cursor: { path, on, range, siblings },
  } = found
  if (on === 'value') return { range, fields: [], values: valuesAt(found) }
  const parent = path.slice(0, -1)
  const holder = shapeAt(resource?.shape, parent)
  const struct = holder?.form === 'either' ? holder.object : holder
  const known =
    struct?.form === 'object'
      ? [...struct.fields].map(([name, field]) => infoOf(resource!, [...parent, name], field))
      : []
  const fields = (resource || parent.length > 0 ? known : FIRST_FIELDS).filter(({ name }) => !siblings.includes(name))
  return {
    range,
    fields,
    values: struct?.form === 'scalar' ? valuesAt({ ...found, cursor: { ...found.cursor, path: parent } }) : [],
  }
}

/** What the kind's own defaults would put there in this very manifest. */
function defaultHere(
  { cursor: { document, path }, resource, playedStep }: Surroundings,
  text: string,
): Json | undefined {
  const read = readDocuments(text)[document]
  if (!read || !('value' in read) || !isObject(read.value)) return undefined
  return (
    valueAt(
      defaulted(withValue(read.value, path, undefined) as JsonObject, resource!, playedStep.cluster.release),
      path,
    ) || undefined
  )
}

export async function hover(
  engine: Engine,
  scenario: Scenario,
  spot: Spot,
): Promise<{ range: Range; field: FieldInfo } | undefined> {
  const found = await surroundings(engine, scenario, spot)
  const field = found?.cursor.on === 'key' ? fieldAt(found.resource?.shape, found.cursor.path) : undefined
  return (
    field && {
      range: found!.cursor.range,
      field: infoOf(found!.resource!, found!.cursor.path, field, defaultHere(found!, spot.text)),
    }
  )
}
