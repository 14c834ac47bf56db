import type { Context, KubeObject, Resource } from '../../kinds/kind.ts'

/** What an admission plugin is asked about. */
export interface Review {
  operation: 'create' | 'update' | 'delete'
  resource: Resource
  namespace?: string
  /** In a delete, the stored object. */
  object: KubeObject
  old?: KubeObject
}

/** A plugin refuses by throwing a `Refusal`. */
export interface Plugin {
  name: string
  /** Before the kind's own preparation. Changes `object` in place. */
  mutate?(review: Review, context: Context): void
  /** After the kind's own validation. */
  validate?(review: Review, context: Context): void
}
