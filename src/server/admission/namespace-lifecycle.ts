import { dnsLabel } from '../../checks/names.ts'
import { forbidden, notFound } from '../../errors/refusal.ts'
import type { Namespace } from '../../schema/generated/types/core-v1.ts'
import { denial, type Plugin } from './plugin.ts'

const PERMANENT = ['default', 'kube-system', 'kube-public']

export const plugin: Plugin = {
  name: 'NamespaceLifecycle',
  screen({ operation, resource, namespace, object }, context) {
    const { cluster, release } = context
    if (operation === 'delete' && resource.id === 'Namespace' && PERMANENT.includes(object.metadata.name ?? ''))
      throw forbidden(context.subject(object), 'this namespace may not be deleted')
    if (operation === 'delete' || !resource.namespaced || !namespace) return
    const stored = cluster.get<Namespace>('Namespace', namespace)
    // A namespace that isn't stored is assumed to exist, if it can.
    if (!stored && (cluster.isNamespaceAhead(namespace) || dnsLabel(namespace, release).length > 0))
      throw notFound({ group: '', kind: 'Namespace', plural: 'namespaces', name: namespace }).at([
        'metadata',
        'namespace',
      ])
    if (operation !== 'create' || stored?.status.phase !== 'Terminating') return
    const refusal = denial(
      object,
      context,
      `unable to create new content in namespace ${namespace} because it is being terminated`,
    )
    const message = `namespace ${namespace} is being terminated`
    const causes = [{ reason: 'NamespaceTerminating', message, field: 'metadata.namespace' }]
    refusal.status.details = { ...refusal.status.details, causes }
    throw refusal.at(['metadata', 'namespace'])
  },
}
