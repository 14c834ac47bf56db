// Two annotations that hold JSON, from before taints were a field.
import type { Field } from '../../errors/field.ts'
import { isObject, type Json } from '../../values/json.ts'
import type { Labels } from '../../checks/labels.ts'
import type { Taint } from '../../schema/generated/types/core-v1.ts'
import { readJson } from '../../yaml/read-json.ts'
import type { Context } from '../kind.ts'
import { checkTaints } from './taints.ts'

const TAINTS = 'scheduler.alpha.kubernetes.io/taints'
const AVOIDED_PODS = 'scheduler.alpha.kubernetes.io/preferAvoidPods'

const isPlainTaint = (item: Json): item is Partial<Taint> =>
  isObject(item) &&
  Object.entries(item).every(([key, value]) => ['key', 'value', 'effect'].includes(key) && typeof value === 'string')

export function checkNodeAnnotations(annotations: Labels, field: Field, context: Context): void {
  for (const name of [TAINTS, AVOIDED_PODS]) {
    if (!annotations[name]) continue
    const syntaxField = name === TAINTS ? field : field.alias('AvoidPods', AVOIDED_PODS)
    const read = readJson(annotations[name])
    if ('syntaxError' in read) syntaxField.invalid(name, read.syntaxError)
    else if (name === TAINTS && Array.isArray(read.value) && read.value.every(isPlainTaint))
      checkTaints(read.value, field.at(TAINTS))
    else if (read.value !== null) context.caveat(`The annotation ${name} was only checked to be JSON.`)
  }
}
