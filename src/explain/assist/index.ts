// What the editors offer and say at a place in the text, from the shape of the kind that is being written.
import type { Engine } from '../../engine/engine.ts'
import type { Resource } from '../../kinds/kind.ts'
import { isPatchVerb, type Scenario } from '../../scenario/scenario.ts'
import { shapeAt, type FieldShape, type Shape } from '../../schema/shape.ts'
import type { Cluster } from '../../server/cluster.ts'
import { servedTypes } from '../../server/served-types.ts'
import { isObject, type Json, type JsonObject } from '../../values/json.ts'
import { valueAt } from '../../values/path.ts'
import { readDocuments } from '../../yaml/documents.ts'
import { pathAt, type Cursor } from '../../yaml/path-at.ts'
import type { Range } from '../../yaml/positions.ts'
import { defaulted } from '../asked.ts'
import { withValue } from '../differences.ts'
import { fieldAt } from '../field-at.ts'
import { infoOf, mergeFacts, type FieldInfo } from './field-info.ts'

export type { FieldInfo }

export interface Spot {
  step: number
  text: string
  line: number
  column: number
  /** The text holds whole manifests, whatever the step's verb. */
  isManifest?: boolean
}

export interface Completions {
  range: Range
  fields: FieldInfo[]
  values: string[]
  /** The place is inside a CEL expression, so a field is inserted as its bare name. */
  isExpression?: boolean
}

export interface Hover {
  range: Range
  field: FieldInfo
}

interface Surroundings {
  cursor: Cursor
  cluster: Cluster
  resource?: Resource
}

const FIRST_FIELDS = ['apiVersion', 'kind'].map((name): FieldInfo => ({
  name,
  type: 'string',
  form: 'scalar',
  required: true,
  facts: [],
}))

async function surroundings(engine: Engine, scenario: Scenario, spot: Spot): Promise<Surroundings | undefined> {
  const cursor = pathAt(spot.text, spot.line, spot.column)
  const step = scenario.steps[spot.step]
  if (!cursor || !step) return undefined
  const isPatch = !spot.isManifest && isPatchVerb(step.verb)
  if (isPatch && step.verb === 'json-patch') return undefined
  // A patch that is half typed finds no target, and an empty one does.
  const steps = [...scenario.steps.slice(0, spot.step), isPatch ? { ...step, submitted: '{}' } : step]
  const played = (await engine.play({ ...scenario, steps })).at(-1)
  if (!played) return undefined
  const { cluster, writes } = played
  if (isPatch) return { cursor, cluster, resource: writes[0]?.address?.resource }
  const { apiVersion, kind } = cursor
  const resource =
    apiVersion && kind ? await cluster.catalog.find(apiVersion, kind, cluster, cluster.release) : undefined
  return { cursor, cluster, resource }
}

const isInExpression = ({ cursor: { on, path }, resource }: Surroundings): boolean =>
  on === 'value' &&
  /^(expression|messageExpression|valueExpression)$/.test(`${path.at(-1)}`) &&
  Boolean(resource?.id.startsWith('admissionregistration.k8s.io/'))

function manifestAt({ cursor }: Surroundings, text: string): JsonObject | undefined {
  const read = readDocuments(text)[cursor.document]
  return read && 'value' in read && isObject(read.value) ? read.value : undefined
}

/** The shape of what holds the cursor's key. */
function holderAt({ cursor, resource }: Surroundings): Shape | undefined {
  const holder = shapeAt(resource?.shape, cursor.path.slice(0, -1))
  return holder?.form === 'either' ? holder.object : holder
}

function keyInfo(
  holder: Shape,
  name: string,
  field: FieldShape,
  { resource }: Surroundings,
  fallback?: Json,
): FieldInfo {
  const info = infoOf(holder, name, field, fallback)
  return { ...info, facts: [...info.facts, ...mergeFacts(field, Boolean(resource?.custom))] }
}

function typeNames({ cursor: { apiVersion, kind }, cluster }: Surroundings, key: 'apiVersion' | 'kind'): string[] {
  const all = servedTypes(cluster)
  const fitting = all.filter((one) => (key === 'kind' ? one.apiVersion === apiVersion : one.kind === kind))
  return [...new Set((fitting.length > 0 ? fitting : all).map((one) => one[key]))]
}

function valuesAt(found: Surroundings, path: Cursor['path']): string[] {
  const [first] = path
  if (path.length === 1 && (first === 'kind' || first === 'apiVersion')) return typeNames(found, first)
  const root = found.resource?.shape
  const shape = shapeAt(root, path)
  if (shape?.form === 'scalar' && shape.type === 'bool') return ['true', 'false']
  return fieldAt(root, typeof path.at(-1) === 'number' ? path.slice(0, -1) : path)?.enum?.filter(Boolean) ?? []
}

export async function completions(engine: Engine, scenario: Scenario, spot: Spot): Promise<Completions | undefined> {
  const found = await surroundings(engine, scenario, spot)
  if (!found) return undefined
  const { resource, cursor, cluster } = found
  const { path, on, range, siblings } = cursor
  if (isInExpression(found)) {
    const { wordAt } = await import('./expressions/index.ts')
    const word = await wordAt(spot, path, manifestAt(found, spot.text), cluster)
    return word && { range: word.range, fields: word.choices, values: [], isExpression: true }
  }
  if (on === 'value') return { range, fields: [], values: valuesAt(found, path) }
  const holder = holderAt(found)
  const known =
    holder?.form === 'object' ? [...holder.fields].map(([name, field]) => keyInfo(holder, name, field, found)) : []
  const fields = (resource || path.length > 1 ? known : FIRST_FIELDS).filter(({ name }) => !siblings.includes(name))
  return { range, fields, values: holder?.form === 'scalar' ? valuesAt(found, path.slice(0, -1)) : [] }
}

/** What the kind's own defaults would put there in this very manifest. */
function defaultHere(found: Surroundings, text: string): Json | undefined {
  const { cursor, resource, cluster } = found
  const manifest = manifestAt(found, text)
  const without = manifest && withValue(manifest, cursor.path, undefined)
  if (!resource || !isObject(without)) return undefined
  return valueAt(defaulted(without, resource, cluster.release), cursor.path) || undefined
}

export async function hover(engine: Engine, scenario: Scenario, spot: Spot): Promise<Hover | undefined> {
  const found = await surroundings(engine, scenario, spot)
  if (!found) return undefined
  const { path, on, range } = found.cursor
  if (isInExpression(found)) {
    const { wordAt } = await import('./expressions/index.ts')
    const word = await wordAt(spot, path, manifestAt(found, spot.text), found.cluster)
    const field = word?.choices.find(({ name }) => name === word.text)
    return word && field && { range: word.range, field }
  }
  const holder = holderAt(found)
  const field = on === 'key' ? fieldAt(found.resource?.shape, path) : undefined
  if (!holder || !field) return undefined
  return { range, field: keyInfo(holder, `${path.at(-1)}`, field, found, defaultHere(found, spot.text)) }
}
