import { forbidden, type Refusal } from '../../field/refusal.ts'
import type { Context, KubeObject, Resource } from '../../kinds/kind.ts'

/** What an admission plugin is asked about. */
export interface Review<T extends KubeObject = KubeObject> {
  operation: 'create' | 'update' | 'delete'
  resource: Resource
  namespace?: string
  /** In a delete, the stored object. */
  object: T
  old?: T
}

/** A plugin refuses by throwing a `Refusal`. `T` is what it is asked about, which index.ts settles. */
export interface Plugin<T extends KubeObject = KubeObject> {
  name: string
  /** Before the kind's own preparation. Changes `object` in place. */
  mutate?(review: Review<T>, context: Context): void
  /** At the same point as `mutate`, for a plugin that only refuses. */
  screen?(review: Review<T>, context: Context): void
  /** After the kind's own validation. */
  validate?(review: Review<T>, context: Context): void
}

/** An object that has no name yet goes by its generateName. */
export function denial(object: KubeObject, context: Context, why: string): Refusal {
  const { name, generateName } = object.metadata
  return forbidden({ ...context.subject(object), name: name || generateName || 'Unknown' }, why)
}
