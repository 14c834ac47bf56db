// The hooks that are alike on every kind with a spec and a status.
import type { Field } from '../../errors/field.ts'
import { clone, type Json } from '../../values/json.ts'
import type { Context, Kind, KubeObject, UpdateRules } from '../kind.ts'
import { checkMetadataUpdate } from './metadata.ts'
import { clearStatus, countSpecChange, keepSpec, keepStatus, startGeneration } from './strategy.ts'

type WithSpecAndStatus = KubeObject & { spec: Json; status: Json }

/** `prepareSpec` makes the kind's own changes, which count towards the generation. */
export function preparation<T extends WithSpecAndStatus>(
  emptyStatus: T['status'],
  prepareSpec: (object: T, old: T | undefined, context: Context) => void,
): Pick<Kind<T>, 'resetFields' | 'prepareCreate' | 'prepareUpdate'> {
  return {
    resetFields: [['status']],
    prepareCreate(object, context) {
      clearStatus(object, clone(emptyStatus))
      startGeneration(object)
      prepareSpec(object, undefined, context)
    },
    prepareUpdate(object, old, context) {
      keepStatus(object, old)
      prepareSpec(object, old, context)
      countSpecChange(object, old)
    },
  }
}

export function statusRules<T extends WithSpecAndStatus>(
  check: (object: T, old: T, status: Field) => void,
  prepareStatus?: (object: T, old: T, context: Context) => void,
): UpdateRules<T> {
  return {
    resetFields: [['spec']],
    prepareUpdate(object, old, context) {
      keepSpec(object, old)
      prepareStatus?.(object, old, context)
    },
    validateUpdate(object, old, root) {
      checkMetadataUpdate(object.metadata, old.metadata, root.at('metadata'))
      check(object, old, root.at('status'))
    },
  }
}
