import type { Context, KubeObject } from '../../../kinds/kind.ts'
import type { ResourceList } from '../../../kinds/shared/resource-list.ts'
import type { ScopedResourceSelectorRequirement } from '../../../schema/generated/types/core-v1.ts'

export type Scope = ScopedResourceSelectorRequirement

/** How objects of one kind count against a quota, beside their plain number. */
export interface Meter<T extends KubeObject = KubeObject> {
  /** Whether a quota's resource of this name is about the kind. */
  tracks(name: string): boolean
  usage(object: T, context: Context): ResourceList
  /** Without this only a create is charged. */
  chargesUpdate?(object: T, old: T, context: Context): boolean
  /** Without this no quota with a scope applies. */
  isInScope?(object: T, scope: Scope): boolean
  /** What the object must state for these resources to be counted, if it doesn't. */
  omission?(object: T, names: string[]): string | undefined
}

/** `value` is absent where the object names no class. */
export function matchesClass(value: string | undefined, { operator, values = [] }: Scope): boolean {
  if (operator === 'Exists' || operator === 'DoesNotExist') return Boolean(value) === (operator === 'Exists')
  return Boolean(value && values.includes(value)) === (operator === 'In')
}
