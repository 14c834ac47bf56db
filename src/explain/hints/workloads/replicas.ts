import type { Write } from '../../../engine/write.ts'
import type { Json } from '../../../values/json.ts'
import { valueAt } from '../../../values/path.ts'

/** A kind with no count, such as a Job, makes at least one pod. */
export const replicasOf = (object: Json | undefined): number => Number(valueAt(object, ['spec', 'replicas']) ?? 1)

export const addedReplicas = ({ existing, current }: Write): number =>
  replicasOf(current) - (existing ? replicasOf(existing) : 0)
