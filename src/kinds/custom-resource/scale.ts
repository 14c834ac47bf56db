// The fields that a CRD names for its scale subresource.
import { LARGEST_INT32 } from '../../checks/common.ts'
import type { Field } from '../../errors/field.ts'
import { plainText, typeText } from '../../values/go-text.ts'
import { isObject, own, type Json, type JsonObject } from '../../values/json.ts'
import { internalError, unexpected } from '../../errors/refusal.ts'
import type { CustomResourceSubresourceScale as ScalePaths } from '../../schema/generated/types/apiextensions-v1.ts'
import type { ScaleRules } from '../kind.ts'

const stepsOf = (jsonPath: string): string[] => jsonPath.slice(1).split('.')

function lookUp(object: JsonObject, jsonPath: string, type: 'int64' | 'string'): { value?: Json; problem?: string } {
  const steps = stepsOf(jsonPath)
  const misfit = (value: Json, depth: number, wanted: string): { problem: string } => ({
    problem: `.${steps.slice(0, depth).join('.')} accessor error: ${plainText(value)} is of the type ${typeText(value)}, expected ${wanted}`,
  })
  let value: Json | undefined = object
  for (const [depth, step] of steps.entries()) {
    if (value === null || value === undefined) return {}
    if (!isObject(value)) return misfit(value, depth + 1, 'map[string]interface{}')
    value = own(value, step)
  }
  return value === undefined || typeText(value) === type ? { value } : misfit(value, steps.length, type)
}

/** The server takes the whole JSON path for the field's name. */
function reportAt(jsonPath: string, root: Field, value: Json, detail: string): void {
  root.errors.push({ type: 'FieldValueInvalid', field: jsonPath, path: stepsOf(jsonPath), shown: { value }, detail })
}

export function checkReplicas(object: JsonObject, jsonPath: string, root: Field): void {
  const { value = 0, problem } = lookUp(object, jsonPath, 'int64')
  if (problem) reportAt(jsonPath, root, 0, problem)
  else if (Number(value) < 0) reportAt(jsonPath, root, value, 'should be a non-negative integer')
  else if (Number(value) > LARGEST_INT32)
    reportAt(jsonPath, root, value, `should be less than or equal to ${LARGEST_INT32}`)
}

export function checkScaleStatus(object: JsonObject, paths: ScalePaths, root: Field): void {
  checkReplicas(object, paths.statusReplicasPath, root)
  const problem = paths.labelSelectorPath && lookUp(object, paths.labelSelectorPath, 'string').problem
  if (problem && paths.labelSelectorPath) reportAt(paths.labelSelectorPath, root, '', problem)
}

export function scaleRules(paths: ScalePaths): ScaleRules<JsonObject> {
  return {
    replicasPath: stepsOf(paths.specReplicasPath),
    read(object) {
      const valueAt = (jsonPath: string | undefined, type: 'int64' | 'string'): Json | undefined => {
        const { value, problem } = jsonPath ? lookUp(object, jsonPath, type) : {}
        if (problem) throw unexpected(problem)
        return value
      }
      const replicas = valueAt(paths.specReplicasPath, 'int64')
      const absent = `the spec replicas field "${paths.specReplicasPath}" does not exist`
      if (replicas === undefined) throw internalError(absent)
      return {
        replicas: Number(replicas),
        statusReplicas: Number(valueAt(paths.statusReplicasPath, 'int64') ?? 0),
        selector: (valueAt(paths.labelSelectorPath, 'string') ?? '') as string,
      }
    },
  }
}
