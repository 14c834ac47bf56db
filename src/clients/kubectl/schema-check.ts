// kubectl's own check against the OpenAPI schema. It runs where the server can't validate fields: for the items of a
// List, and when the server's gate is off.
import { aggregate } from '../../errors/field-error.ts'
import { quote } from '../../values/go-text.ts'
import { isNumber, isObject, sortedKeys, type Json } from '../../values/json.ts'
import { pathText, type Path } from '../../values/path.ts'
import type { Resource } from '../../kinds/kind.ts'
import type { ObjectShape, ScalarType, Shape } from '../../schema/shape.ts'
import { invalidText, type Manifest } from './manifests.ts'

const PACKAGES: Record<string, string> = {
  meta: 'io.k8s.apimachinery.pkg.apis.meta',
  apiextensions: 'io.k8s.apiextensions-apiserver.pkg.apis.apiextensions',
  apiregistration: 'io.k8s.kube-aggregator.pkg.apis.apiregistration',
}
const OPENAPI_TYPES: Partial<Record<ScalarType, string>> = {
  bool: 'boolean',
  int32: 'integer',
  int64: 'integer',
  float64: 'number',
}

const modelName = ({ group = '', goType }: ObjectShape): string =>
  `${PACKAGES[group] ?? `io.k8s.api.${group}`}.${goType}`

function typeOf(value: Json): string {
  if (isNumber(value)) return typeof value === 'bigint' || Number.isInteger(value) ? 'integer' : 'number'
  return Array.isArray(value) ? 'array' : isObject(value) ? 'map' : typeof value
}

function wantedType(shape: Shape): string | undefined {
  if (shape.form === 'scalar') return OPENAPI_TYPES[shape.type] ?? 'string'
  return shape.form === 'list' ? 'array' : shape.form === 'object' ? 'map' : undefined
}

/** Any scalar passes for a string, and any number for another. */
function fits(value: Json, wanted: string): boolean {
  if (wanted === 'string') return typeof value !== 'object'
  return wanted === 'integer' || wanted === 'number' ? isNumber(value) : typeOf(value) === wanted
}

function problemsIn(value: Json | undefined, shape: Shape, path: Path, owner: string): string[] {
  const wanted = wantedType(shape)
  if (value === null || value === undefined || !wanted) return []
  const here = (problem: string): string => `ValidationError(${pathText(path)}): ${problem}`
  const model = shape.form === 'object' && !shape.values ? modelName(shape) : owner
  if (!fits(value, wanted))
    return [here(`invalid type for ${model}: got ${quote(typeOf(value))}, expected ${quote(wanted)}`)]
  if (shape.form === 'list' && Array.isArray(value))
    return value.flatMap((item, index) =>
      item === null
        ? [here(`unknown object type "nil" in ${pathText([...path, index])}`)]
        : problemsIn(item, shape.item, [...path, index], model),
    )
  if (shape.form !== 'object' || !isObject(value)) return []
  const present = sortedKeys(value)
    .filter((key) => value[key] !== null)
    .flatMap((key) => {
      const child = shape.fields.get(key)?.shape ?? shape.values
      if (!child) return [here(`unknown field ${quote(key)} in ${model}`)]
      return problemsIn(value[key], child, [...path, key], shape.values ? model : `${model}.${key}`)
    })
  const missing = [...shape.fields].filter(([key, { required }]) => required && (value[key] ?? null) === null)
  return [...present, ...missing.map(([key]) => here(`missing required field ${quote(key)} in ${model}`))]
}

/** Why kubectl sends none of these objects, which stand in one document. */
export function schemaProblem(objects: { manifest: Manifest; resource: Resource }[]): string | undefined {
  const problems = objects.flatMap(({ manifest, resource }) =>
    resource.custom ? [] : problemsIn(manifest, resource.shape, [resource.kind], ''),
  )
  if (problems.length === 0) return undefined
  return invalidText(aggregate(problems))
}
