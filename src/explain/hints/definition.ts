// What a custom resource's CRD says about a place in it.
import { isObject, type Json, type JsonObject } from '../../values/json.ts'
import { valueAt, type Path } from '../../values/path.ts'
import { DEFINITION_KIND } from '../../kinds/registry.ts'
import { groupOf, versionOf } from '../../schema/resources.ts'
import { versionsOf } from '../../server/served-types.ts'
import type { Scene } from './scene.ts'

export function definitionOf({ cluster }: Scene, group: string, kind: string): JsonObject | undefined {
  const definitions = cluster.list(DEFINITION_KIND) as JsonObject[]
  return definitions.find(
    (one) => valueAt(one, ['spec', 'group']) === group && valueAt(one, ['spec', 'names', 'kind']) === kind,
  )
}

/** Nothing for a built-in kind. */
export function schemaAt(scene: Scene, path: Path): JsonObject | undefined {
  const { apiVersion = '', kind = '', custom } = scene.resource ?? {}
  if (!custom) return undefined
  const definition = definitionOf(scene, groupOf(apiVersion), kind)
  const version = versionsOf(definition).find(({ name }) => name === versionOf(apiVersion))
  let schema: Json | undefined = valueAt(version?.schema ?? valueAt(definition, ['spec', 'validation']), [
    'openAPIV3Schema',
  ])
  for (const step of path)
    schema =
      typeof step === 'number'
        ? valueAt(schema, ['items'])
        : (valueAt(schema, ['properties', step]) ?? valueAt(schema, ['additionalProperties']))
  return isObject(schema) ? schema : undefined
}

export const validationsAt = (
  scene: Scene,
  path: Path,
): { rule: string; message?: string; messageExpression?: string; optionalOldSelf?: boolean }[] =>
  (schemaAt(scene, path)?.['x-kubernetes-validations'] ?? []) as { rule: string }[]
