import { valueAt } from '../../../values/path.ts'
import type { Facts } from '../facts.ts'

/** A cluster with more namespaces than this isn't searched through for each new object. */
const MOST_NAMESPACES = 50

/** For a write that names no namespace and finds no object: another namespace that had one of its name already. */
export function namespaceOfNamesake({ write, step, playedStep }: Facts): string | undefined {
  const { address, existing, submitted } = write
  const earlier = playedStep.before?.cluster
  if (
    existing ||
    !address?.namespace ||
    !earlier ||
    step.namespace ||
    step.target?.namespace ||
    step.verb === 'kubectl'
  )
    return undefined
  if (valueAt(submitted, ['metadata', 'namespace'])) return undefined
  return earlier.namedNamespaces
    .slice(0, MOST_NAMESPACES)
    .find((other) => other !== address.namespace && earlier.get(address.resource.id, address.name, other))
}
