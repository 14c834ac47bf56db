import { forbidden, type Refusal } from '../../errors/refusal.ts'
import type { Context, KubeObject, Resource } from '../../kinds/kind.ts'
import type { Trace } from '../../provenance/trace.ts'
import type { User, WriteRequest } from '../request.ts'
import type { PolicyRecord } from './policies/record.ts'

/** The one description of a request that every admission plugin sees. */
export interface Review<T extends KubeObject = KubeObject> {
  operation: 'create' | 'update' | 'delete'
  /** In the version that the kind's rules see, as `object` and `old` are. */
  resource: Resource
  /** As the client sent it, with its own version, its subresource and its options. */
  request: WriteRequest
  user: User
  namespace?: string
  /** In a delete, the stored object. */
  object: T
  old?: T
}

export interface AdmissionContext extends Context {
  /** For a plugin that has more than one stage of its own to show. */
  readonly trace: Trace
  /** Collects what each admission policy made of the request. */
  readonly policies: PolicyRecord[]
}

/** One run of the mutating plugins over a request. */
export interface MutatingRun {
  isSecond: boolean
  /** Has all the mutating plugins run once more, after this run. There is never a third. */
  askForSecond: () => void
}

/** A plugin refuses by throwing a `Refusal`. `T` is what it is asked about, which index.ts settles. */
export interface Plugin<T extends KubeObject = KubeObject> {
  name: string
  /** Before the kind's own preparation. Changes `object` in place. */
  mutate?(review: Review<T>, context: AdmissionContext, run: MutatingRun): void
  /** At the same point as `mutate`, for a plugin that only refuses. */
  screen?(review: Review<T>, context: AdmissionContext): void
  /** After the kind's own validation. */
  validate?(review: Review<T>, context: AdmissionContext): void
}

/** An object that has no name yet goes by its generateName. */
export function denial(object: KubeObject, context: Context, why: string): Refusal {
  const { name, generateName } = object.metadata
  return forbidden({ ...context.subject(object), name: name || generateName || 'Unknown' }, why)
}
