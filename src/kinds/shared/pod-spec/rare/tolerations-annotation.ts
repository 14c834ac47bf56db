// Tolerations as JSON in an annotation, from before they were a field.
import type { Field } from '../../../../errors/field.ts'
import type { PodSpec } from '../../../../schema/generated/types/core-v1.ts'
import { isObject, type Json, type JsonObject } from '../../../../values/json.ts'
import type { Labels } from '../../../../checks/labels.ts'
import { notA } from '../../../../schema/misfit-text.ts'
import { readJson } from '../../../../yaml/read-json.ts'
import { allowsComparisons, checkTolerations } from '../tolerations.ts'

const ANNOTATION = 'scheduler.alpha.kubernetes.io/tolerations'
const GO_TYPES = {
  Key: 'string',
  Operator: 'core.TolerationOperator',
  Value: 'string',
  Effect: 'core.TaintEffect',
  TolerationSeconds: 'int64',
}

/** The toleration, or why it is none. Keys match in any case. */
function readToleration(item: Json): JsonObject | string {
  if (item === null) return {}
  if (!isObject(item)) return notA('core.Toleration', item)
  const toleration: JsonObject = {}
  for (const [key, value = null] of Object.entries(item)) {
    const [name, type] = Object.entries(GO_TYPES).find(([known]) => known.toLowerCase() === key.toLowerCase()) ?? []
    if (!name || !type || value === null) continue
    const fits = type === 'int64' ? typeof value === 'bigint' || Number.isSafeInteger(value) : typeof value === 'string'
    if (!fits) return notA(type, value, `Toleration.${name}`)
    toleration[name.charAt(0).toLowerCase() + name.slice(1)] = value
  }
  return toleration
}

export function checkTolerationsAnnotation(annotations: Labels, old: PodSpec | undefined, field: Field): void {
  if (!annotations[ANNOTATION]) return
  const read = readJson(annotations[ANNOTATION])
  if ('syntaxError' in read) return field.invalid(ANNOTATION, read.syntaxError)
  const list = read.value ?? []
  if (!Array.isArray(list)) return field.invalid(ANNOTATION, notA('[]core.Toleration', list))
  const items = list.map(readToleration)
  const problem = items.find((item) => typeof item === 'string')
  if (problem) field.invalid(ANNOTATION, problem)
  else checkTolerations(items.filter(isObject), field.at(ANNOTATION), allowsComparisons(old, field.release))
}
