// Merges the value of an `applyConfiguration` expression into an object, as server-side apply would but with no owners.
import { toJson, type Struct, type WorkAllowance } from '../../../../cel/index.ts'
import type { KubeObject, Resource } from '../../../../kinds/kind.ts'
import { elementsText, itemElement } from '../../../../ownership/elements.ts'
import type { Element } from '../../../../ownership/field-set.ts'
import { merge } from '../../../../ownership/merge.ts'
import { typeProblem } from '../../../../ownership/type-check.ts'
import type { Release } from '../../../../releases/release.ts'
import { typeName } from '../../../../schema/resources.ts'
import { childShape, shapeAt, type Shape } from '../../../../schema/shape.ts'
import { plainText } from '../../../../values/go-text.ts'
import { isObject, type Json, type JsonObject } from '../../../../values/json.ts'
import { pathText, valueAt, type Path } from '../../../../values/path.ts'
import { checkTypeNames, InitialiserReader, type Stray } from './initialisers.ts'
import { PatchFailure } from './patch-failure.ts'

const failure = (message: string, atomicPaths?: Path[]): PatchFailure =>
  new PatchFailure(`error applying patch: ${message}`, atomicPaths)

/** A path with list items named by their keys: `.spec.containers[name="app"]`. */
function keyedPathText(path: Path, root: Json, rootShape: Shape): string {
  const elements = path.map((step, depth): Element => {
    if (typeof step === 'string') return `f:${step}`
    const list = shapeAt(rootShape, path.slice(0, depth))
    if (list?.form !== 'list' || list.listType === 'atomic') return `i:${step}`
    return itemElement(valueAt(root, path.slice(0, depth + 1)) ?? null, list)
  })
  return elementsText(elements)
}

function expectation(shape: Shape, { goType, value }: Stray): string {
  const shown = value === null ? '0' : plainText(toJson(value) ?? goType)
  if (shape.form !== 'scalar') return `expected ${shape.form === 'list' ? 'list' : 'map'}, got &{${shown}}`
  if (shape.type === 'string' || shape.type === 'bytes')
    return `expected string, got &value.valueUnstructured{Value:${shown}}`
  if (shape.type === 'bool') return `expected boolean, got &{${shown}}`
  const isNumeric = shape.type === 'int32' || shape.type === 'int64' || shape.type === 'float64'
  return isNumeric ? `expected numeric (int or float), got ${goType}` : `expected any scalar, got &{${shown}}`
}

function strayProblem(stray: Stray, configuration: JsonObject, rootShape: Shape): string | undefined {
  const above = stray.path.slice(0, -1)
  const parent = shapeAt(rootShape, above)
  if (parent?.form === 'list' && parent.listType === 'map')
    return `${keyedPathText(above, configuration, rootShape)}: element ${stray.path.at(-1)}: associative list with keys may not have non-map elements`
  const shape = shapeAt(rootShape, stray.path)
  return shape && `${keyedPathText(stray.path, configuration, rootShape)}: ${expectation(shape, stray)}`
}

/** The server looks at a struct's fields and a list's items, but not into a map's values. */
function atomicPaths(value: Json | undefined, shape: Shape | undefined, path: Path): Path[] {
  if (Array.isArray(value) && shape?.form === 'list') {
    const below = value.flatMap((item, index) => atomicPaths(item, shape.item, [...path, index]))
    return shape.listType === 'atomic' ? [path, ...below] : below
  }
  if (!isObject(value) || (shape?.form !== 'object' && shape?.form !== 'any')) return []
  const fields = shape.form === 'object' ? Object.keys(value).filter((key) => shape.fields.has(key)) : []
  const below = fields.flatMap((key) => atomicPaths(value[key], childShape(shape, key), [...path, key]))
  return shape.atomic ? [path, ...below] : below
}

function configurationOf(struct: Struct, type: Resource, release: Release, allowance: WorkAllowance): JsonObject {
  checkTypeNames(struct, allowance)
  const reader = new InitialiserReader(allowance)
  const read = reader.read(struct)
  if ('problem' in read) throw new PatchFailure('invalid return type: *dynamic.ObjectVal')
  const configuration = { ...read.json, apiVersion: type.apiVersion, kind: type.kind }
  const [stray] = reader.strays
  const problem =
    type.id === 'autoscaling/Scale'
      ? `no corresponding type for ${typeName(type)}`
      : (stray && strayProblem(stray, configuration, type.shape)) ||
        typeProblem(configuration, type.shape, release, false)
  if (problem) throw failure(`failed to convert patch object to typed object: ${problem}`)
  const atomic = atomicPaths(configuration, type.shape, [])
  if (atomic.length === 0) return configuration
  const names = atomic.map((path) => `.${pathText(path)}`).join(', ')
  throw failure(`invalid ApplyConfiguration: may not mutate atomic arrays, maps or structs: ${names}`, atomic)
}

/** The decoded result, still without defaults. */
export function applyConfiguration(
  struct: Struct,
  current: JsonObject,
  type: Resource,
  release: Release,
  allowance: WorkAllowance,
): KubeObject {
  const configuration = configurationOf(struct, type, release, allowance)
  const liveProblem = typeProblem(current, type.shape, release, release.since(35))
  if (liveProblem) throw failure(`failed to convert original object to typed object: ${liveProblem}`)
  const merged = merge(current, configuration, type.shape, true)
  const { object, problem } = type.codec.decode(isObject(merged) ? merged : {}, 'converter', release)
  if (problem && !type.custom)
    throw new PatchFailure(`unable to convert unstructured object to ${typeName(type)}: ${problem.message}`)
  return object
}
