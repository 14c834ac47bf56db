// Hooks for a kind whose pod template stands at `spec.template`.
import { Field } from '../../../errors/field.ts'
import { dnsLabel } from '../../../checks/names.ts'
import type { PodTemplateSpec } from '../../../schema/generated/types/core-v1.ts'
import type { Context, KubeObject } from '../../kind.ts'
import { dropDisabledTemplateFields, podTemplateWarnings } from '../pod-spec/index.ts'

type Workload = KubeObject & { spec: { template?: PodTemplateSpec } }

export function prepareTemplate({ spec }: Workload, old: Workload | undefined, { release }: Context): void {
  if (spec.template) dropDisabledTemplateFields(spec.template, old?.spec.template, release)
}

/** An update gets the template's warnings only if it starts a new generation. */
export function templateWarnings(object: Workload, old: Workload | undefined, { release }: Context): string[] {
  const { template } = object.spec
  if (!template || (old && old.metadata.generation === object.metadata.generation)) return []
  return podTemplateWarnings(template, Field.root(release).at('spec', 'template'))
}

export function podNameWarnings({ metadata }: KubeObject, old: KubeObject | undefined, { release }: Context): string[] {
  const problems = old || release.before(27) ? [] : dnsLabel(metadata.name ?? '', release)
  if (problems.length === 0) return []
  return [
    `metadata.name: this is used in Pod names and hostnames, which can result in surprising behavior; a DNS label is recommended: [${problems.join(' ')}]`,
  ]
}

export const workloadWarnings = (object: Workload, old: Workload | undefined, context: Context): string[] => [
  ...podNameWarnings(object, old, context),
  ...templateWarnings(object, old, context),
]
