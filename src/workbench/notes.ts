// What was taken for granted about the cluster.
import type { Write } from '../engine/write.ts'
import { valueAt } from '../values/path.ts'
import type { Step } from '../scenario/scenario.ts'

const BUILT_IN_NAMESPACES = ['default', 'kube-system', 'kube-public', 'kube-node-lease']

/** `writes` are all of the scenario's. */
export function notesOf(write: Write, { verb }: Step, writes: Write[]): string[] {
  const { address, existing, release } = write
  const { namespace = 'default' } = address ?? {}
  const isNamed = writes.some((one) => one.address?.resource.kind === 'Namespace' && one.address.name === namespace)
  const lacksOwners =
    existing && release.enabled('ServerSideApply') && !valueAt(existing, ['metadata', 'managedFields'])
  return [
    !isNamed && !BUILT_IN_NAMESPACES.includes(namespace) && `The namespace ${namespace} is assumed to exist.`,
    verb === 'server-side-apply' &&
      lacksOwners &&
      'The existing object has no managedFields, so its real owners and their conflicts are unknown. kubectl hides them: paste the output of `kubectl get -o yaml --show-managed-fields`.',
  ].filter((note) => typeof note === 'string')
}
