// The counters of a workload's status.
import type { Counters } from '../../../checks/common.ts'
import type { Field } from '../../../errors/field.ts'

/** `limitName` is how the message names the counter that the others must stay within. */
export function checkAtMost<K extends string>(
  status: Counters<NoInfer<K>>,
  names: readonly K[],
  { limit = 0, limitName }: { limit: number | undefined; limitName: string },
  field: Field,
): void {
  for (const name of names) {
    const count = status[name] ?? 0
    if (count > limit) field.at(name).invalid(count, `cannot be greater than ${limitName}`)
  }
}

export function checkCollisionCount(count: number | undefined, old: number | undefined, status: Field): void {
  if (old !== undefined && (count === undefined || count < old))
    status.at('collisionCount').invalid(count ?? 0, 'cannot be decremented')
}
