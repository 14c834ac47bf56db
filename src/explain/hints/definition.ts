// What a custom resource's CRD says about a place in it.
import { isObject, type Json, type JsonObject } from '../../values/json.ts'
import { valueAt, type Path } from '../../values/path.ts'
import { DEFINITION_KIND } from '../../kinds/registry.ts'
import { groupOf, versionOf } from '../../schema/resources.ts'
import { versionsOf } from '../../server/served-types.ts'
import type { Situation } from './situation.ts'

export function definitionOf({ cluster }: Situation, group: string, kind: string): JsonObject | undefined {
  const definitions = cluster.list(DEFINITION_KIND) as JsonObject[]
  return definitions.find(
    (one) => valueAt(one, ['spec', 'group']) === group && valueAt(one, ['spec', 'names', 'kind']) === kind,
  )
}

/** Nothing for a built-in kind. */
export function schemaAt(situation: Situation, path: Path): JsonObject | undefined {
  const { apiVersion = '', kind = '', custom } = situation.resource ?? {}
  if (!custom) return undefined
  const definition = definitionOf(situation, groupOf(apiVersion), kind)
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
  situation: Situation,
  path: Path,
): { rule: string; message?: string; messageExpression?: string; optionalOldSelf?: boolean }[] =>
  (schemaAt(situation, path)?.['x-kubernetes-validations'] ?? []) as { rule: string }[]
