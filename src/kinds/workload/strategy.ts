// The hooks that are alike on every kind with a spec and a status.
import { Field } from '../../field/field.ts'
import { clone, type Json } from '../../field/json.ts'
import { dnsLabel } from '../../field/names.ts'
import type { PodTemplateSpec } from '../../schema/generated/types/core-v1.ts'
import type { Context, Kind, KubeObject, UpdateRules } from '../kind.ts'
import { checkMetadataUpdate } from '../metadata.ts'
import { dropDisabledTemplateFields, podTemplateWarnings } from '../pod-spec/index.ts'
import { clearStatus, countSpecChange, keepSpec, keepStatus, startGeneration } from '../strategy.ts'

type WithSpecAndStatus = KubeObject & { spec: Json; status: Json }
type Workload = KubeObject & { spec: { template?: PodTemplateSpec } }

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

export function prepareTemplate({ spec }: Workload, old: Workload | undefined, { release }: Context): void {
  if (spec.template) dropDisabledTemplateFields(spec.template, old?.spec.template, release)
}

/** An update gets them only if it starts a new generation. */
export function templateWarnings(object: Workload, old: Workload | undefined, { release }: Context): string[] {
  const { template } = object.spec
  if (!template || (old && old.metadata.generation === object.metadata.generation)) return []
  return podTemplateWarnings(template, old?.spec.template, Field.root(release).at('spec', 'template'))
}

export function podNameWarnings({ metadata }: KubeObject, old: KubeObject | undefined, { release }: Context): string[] {
  const problems = old || release.before(27) ? [] : dnsLabel(metadata.name!, release)
  if (problems.length === 0) return []
  return [
    `metadata.name: this is used in Pod names and hostnames, which can result in surprising behavior; a DNS label is recommended: [${problems.join(' ')}]`,
  ]
}

export const workloadWarnings = (object: Workload, old: Workload | undefined, context: Context): string[] => [
  ...podNameWarnings(object, old, context),
  ...templateWarnings(object, old, context),
]
