// Written by `npm run extract`.
import type { GroupDefinitions, OlderDefinitions } from '../definition.ts'

type Loader<T> = () => Promise<{ default: T }>

export const GROUPS: Record<string, { newest: Loader<GroupDefinitions>; older: Loader<OlderDefinitions> }> = {
  admissionregistration: { newest: () => import('./groups/admissionregistration.json'), older: () => import('./groups/admissionregistration.older.json') },
  apiextensions: { newest: () => import('./groups/apiextensions.json'), older: () => import('./groups/apiextensions.older.json') },
  apiregistration: { newest: () => import('./groups/apiregistration.json'), older: () => import('./groups/apiregistration.older.json') },
  apiserverinternal: { newest: () => import('./groups/apiserverinternal.json'), older: () => import('./groups/apiserverinternal.older.json') },
  apps: { newest: () => import('./groups/apps.json'), older: () => import('./groups/apps.older.json') },
  auditregistration: { newest: () => import('./groups/auditregistration.json'), older: () => import('./groups/auditregistration.older.json') },
  authentication: { newest: () => import('./groups/authentication.json'), older: () => import('./groups/authentication.older.json') },
  authorization: { newest: () => import('./groups/authorization.json'), older: () => import('./groups/authorization.older.json') },
  autoscaling: { newest: () => import('./groups/autoscaling.json'), older: () => import('./groups/autoscaling.older.json') },
  batch: { newest: () => import('./groups/batch.json'), older: () => import('./groups/batch.older.json') },
  certificates: { newest: () => import('./groups/certificates.json'), older: () => import('./groups/certificates.older.json') },
  coordination: { newest: () => import('./groups/coordination.json'), older: () => import('./groups/coordination.older.json') },
  core: { newest: () => import('./groups/core.json'), older: () => import('./groups/core.older.json') },
  discovery: { newest: () => import('./groups/discovery.json'), older: () => import('./groups/discovery.older.json') },
  events: { newest: () => import('./groups/events.json'), older: () => import('./groups/events.older.json') },
  extensions: { newest: () => import('./groups/extensions.json'), older: () => import('./groups/extensions.older.json') },
  flowcontrol: { newest: () => import('./groups/flowcontrol.json'), older: () => import('./groups/flowcontrol.older.json') },
  meta: { newest: () => import('./groups/meta.json'), older: () => import('./groups/meta.older.json') },
  networking: { newest: () => import('./groups/networking.json'), older: () => import('./groups/networking.older.json') },
  node: { newest: () => import('./groups/node.json'), older: () => import('./groups/node.older.json') },
  policy: { newest: () => import('./groups/policy.json'), older: () => import('./groups/policy.older.json') },
  rbac: { newest: () => import('./groups/rbac.json'), older: () => import('./groups/rbac.older.json') },
  resource: { newest: () => import('./groups/resource.json'), older: () => import('./groups/resource.older.json') },
  scheduling: { newest: () => import('./groups/scheduling.json'), older: () => import('./groups/scheduling.older.json') },
  settings: { newest: () => import('./groups/settings.json'), older: () => import('./groups/settings.older.json') },
  storage: { newest: () => import('./groups/storage.json'), older: () => import('./groups/storage.older.json') },
  storagemigration: { newest: () => import('./groups/storagemigration.json'), older: () => import('./groups/storagemigration.older.json') },
}
