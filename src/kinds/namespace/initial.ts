import type { JsonObject } from '../../values/json.ts'
import { ownedFromTheStart } from '../shared/initial.ts'

export const NAME_LABEL = 'kubernetes.io/metadata.name'

/** A namespace that was there before the scenario began, as `manager` left it. */
export const namespaceManifest = (name: string, manager: string): JsonObject => ({
  apiVersion: 'v1',
  kind: 'Namespace',
  metadata: {
    name,
    managedFields: ownedFromTheStart(manager, 'v1', {
      'f:metadata': { 'f:labels': { '.': {}, [`f:${NAME_LABEL}`]: {} } },
    }),
  },
  spec: { finalizers: ['kubernetes'] },
})
