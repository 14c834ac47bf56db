// The shapes of the names that an expression may use. The text is half typed, so it is read by patterns, not parsed.
import type { Type } from '../../../cel/index.ts'
import { FIELD_NAMES, VARIABLES } from '../../../kinds/shared/admission-expressions/variables.ts'
import { ANY, childShape, type FieldShape, type Shape } from '../../../schema/shape.ts'
import type { Cluster } from '../../../server/cluster.ts'
import { isObject, type Json, type JsonObject } from '../../../values/json.ts'
import { valueAt, type Path } from '../../../values/path.ts'
import { matchedKinds } from '../../policies/matched-kinds.ts'

/** A name has several shapes where the policy matches several kinds. */
export type Scope = Map<string, Shape[]>

/** `object.spec.?containers[0].env.orValue([])` */
export const CHAIN = String.raw`[A-Za-z_]\w*(?:\s*\.\??\w+(?:\([^()]*\))?|\[[^\][]*\])*`
const STEP = /\.\??(\w+)(\([^()]*\))?|\[[^\][]*\]/g
const MACRO = new RegExp(String.raw`(?<![\w.])(${CHAIN})\s*\.(?:all|exists|exists_one|filter|map)\(\s*(\w+)\s*,`, 'g')
const WHOLE_CHAIN = new RegExp(String.raw`^\s*(${CHAIN})\s*(?:\+|$)`)

const struct = (fields: [string, FieldShape][]): Shape => ({
  form: 'object',
  goType: '',
  atomic: false,
  fields: new Map(fields),
})
const scalar = (type: 'string' | 'bool' | 'int64' | 'time'): Shape => ({ form: 'scalar', type, goType: '' })

const SCALARS: Record<string, Shape> = {
  string: scalar('string'),
  bool: scalar('bool'),
  int: scalar('int64'),
  timestamp: scalar('time'),
}

function shapeOf(type: Type | undefined): Shape {
  if (!type) return ANY
  if (type.name === 'list')
    return { form: 'list', goType: '', item: shapeOf(type.params[0]), listType: 'atomic', keys: [] }
  if (type.name === 'map')
    return { form: 'object', goType: '', atomic: false, fields: new Map(), values: shapeOf(type.params[1]) }
  const names = FIELD_NAMES.get(type)
  if (!names) return SCALARS[type.name] ?? ANY
  return struct(names.map((name) => [name, { shape: shapeOf(type.fields?.get(name)) }]))
}

const JSON_PATCH = struct([
  ['op', { shape: scalar('string'), enum: ['add', 'remove', 'replace', 'move', 'copy', 'test'] }],
  ['path', { shape: scalar('string') }],
  ['from', { shape: scalar('string') }],
  ['value', { shape: ANY }],
])

export const itemsOf = (shapes: Shape[]): Shape[] =>
  shapes.flatMap((shape) => (shape.form === 'list' ? shape.item : shape))

export function shapesOfChain(chain: string, scope: Scope): Shape[] {
  const root = /^\w+/.exec(chain)?.[0] ?? ''
  let shapes = scope.get(root) ?? []
  for (const [, name, call] of chain.matchAll(STEP)) {
    // The name of an initialiser passes over lists: `Object.spec.containers.env`.
    if (root === 'Object') shapes = itemsOf(shapes)
    if (call) shapes = name === 'orValue' || name === 'filter' ? shapes : []
    else shapes = shapes.flatMap((shape) => childShape(shape, name ?? (shape.form === 'list' ? 0 : '')) ?? [])
  }
  return shapes
}

const objectsIn = (list: Json | undefined): JsonObject[] => (Array.isArray(list) ? list.filter(isObject) : [])
const textsIn = (list: Json | undefined): string[] =>
  Array.isArray(list) ? list.filter((item) => typeof item === 'string') : []

async function objectShapes(rules: Json | undefined, cluster: Cluster): Promise<Shape[]> {
  const read = objectsIn(rules).map(({ apiGroups, apiVersions, resources }) => ({
    apiGroups: textsIn(apiGroups),
    apiVersions: textsIn(apiVersions),
    resources: textsIn(resources),
  }))
  const { types } = await matchedKinds(read, cluster)
  if (types.length > 0) return types.map(({ shape }) => shape)
  return [struct([['metadata', { shape: await cluster.catalog.schemas.load('meta:v1.ObjectMeta'), always: true }]])]
}

async function paramShapes({ apiVersion, kind }: JsonObject, cluster: Cluster): Promise<Shape[]> {
  const isNamed = typeof apiVersion === 'string' && typeof kind === 'string'
  const resource = isNamed ? await cluster.catalog.find(apiVersion, kind, cluster, cluster.release) : undefined
  return [resource?.shape ?? ANY]
}

/** A variable has a known shape if it is a plain read, or starts with one. */
function declareVariables(variables: JsonObject[], scope: Scope): void {
  const fields: [string, FieldShape][] = []
  for (const { name, expression } of variables) {
    if (typeof name !== 'string' || typeof expression !== 'string') continue
    const [shape = ANY] = shapesOfChain(WHOLE_CHAIN.exec(expression)?.[1] ?? '', scope)
    fields.push([name, { shape, description: `\`${expression.trim().replace(/\s+/g, ' ')}\`` }])
    scope.set('variables', [struct(fields)])
  }
}

/** For the expression at `path` of a policy or a webhook configuration, after the text `before`. */
export async function scopeAt(
  manifest: JsonObject | undefined,
  path: Path,
  before: string,
  cluster: Cluster,
): Promise<Scope> {
  const [root, list, index] = path
  const rulesPath = root === 'webhooks' ? [...path.slice(0, 2), 'rules'] : ['spec', 'matchConstraints', 'resourceRules']
  const objects = await objectShapes(valueAt(manifest, rulesPath), cluster)
  const scope: Scope = new Map([...VARIABLES].map(([name, type]) => [name, [shapeOf(type)]]))
  scope.set('object', objects).set('oldObject', objects)
  if (path.at(-1) !== 'messageExpression') scope.set('authorizer', [ANY])
  const paramKind = valueAt(manifest, ['spec', 'paramKind'])
  if (isObject(paramKind)) scope.set('params', await paramShapes(paramKind, cluster))
  const variables = list === 'matchConditions' ? [] : objectsIn(valueAt(manifest, ['spec', 'variables']))
  declareVariables(list === 'variables' ? variables.slice(0, Number(index)) : variables, scope)
  if (list === 'mutations') scope.set('Object', objects).set('JSONPatch', [JSON_PATCH])
  for (const [, range = '', name = ''] of before.matchAll(MACRO))
    scope.set(
      name,
      shapesOfChain(range, scope).map((shape) => (shape.form === 'list' ? shape.item : scalar('string'))),
    )
  return scope
}
