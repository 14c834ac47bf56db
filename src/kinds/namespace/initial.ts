import type { JsonObject } from '../../field/json.ts'

export const NAME_LABEL = 'kubernetes.io/metadata.name'

/** A namespace that was there before the scenario began, as `manager` left it. */
export const namespaceManifest = (name: string, manager: string): JsonObject => ({
  apiVersion: 'v1',
  kind: 'Namespace',
  metadata: {
    name,
    managedFields: [
      {
        manager,
        operation: 'Update',
        apiVersion: 'v1',
        time: '2026-01-01T09:00:00Z',
        fieldsType: 'FieldsV1',
        fieldsV1: { 'f:metadata': { 'f:labels': { '.': {}, [`f:${NAME_LABEL}`]: {} } } },
      },
    ],
  },
  spec: { finalizers: ['kubernetes'] },
})
