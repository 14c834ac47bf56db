// What every expression of a policy or a webhook can name, with its types.
import { BOOL, DYN, INT, listOf, mapOf, objectType, STRING, TIMESTAMP, type Type } from '../../../cel/index.ts'

const STRINGS = listOf(STRING)
const LABELS = mapOf(STRING, STRING)

/** The names of each object type's fields, for completion. */
export const FIELD_NAMES = new Map<Type, string[]>()

/** `texts` names its fields of type string. */
function object(name: string, texts: string[], others: Record<string, Type> = {}): Type {
  const fields = new Map([...texts.map((field): [string, Type] => [field, STRING]), ...Object.entries(others)])
  const type = objectType(`kubernetes.${name}`, fields)
  FIELD_NAMES.set(type, [...fields.keys()])
  return type
}

const KIND = object('GroupVersionKind', ['group', 'version', 'kind'])
const RESOURCE = object('GroupVersionResource', ['group', 'version', 'resource'])

const REQUEST = object('AdmissionRequest', ['subResource', 'requestSubResource', 'name', 'namespace', 'operation'], {
  kind: KIND,
  resource: RESOURCE,
  requestKind: KIND,
  requestResource: RESOURCE,
  userInfo: object('UserInfo', ['username', 'uid'], { groups: STRINGS, extra: mapOf(STRING, STRINGS) }),
  dryRun: BOOL,
  options: DYN,
})

const CONDITION = object('NamespaceCondition', ['status', 'type', 'message', 'reason'], {
  lastTransitionTime: TIMESTAMP,
})

const NAMESPACE = object('Namespace', [], {
  metadata: object('NamespaceMetadata', ['name', 'generateName', 'namespace', 'UID', 'resourceVersion'], {
    labels: LABELS,
    annotations: LABELS,
    creationTimestamp: TIMESTAMP,
    deletionTimestamp: TIMESTAMP,
    deletionGracePeriodSeconds: INT,
    generation: INT,
    finalizers: STRINGS,
  }),
  spec: object('NamespaceSpec', [], { finalizers: STRINGS }),
  status: object('NamespaceStatus', ['phase'], { conditions: listOf(CONDITION) }),
})

export const VARIABLES: ReadonlyMap<string, Type> = new Map([
  ['object', DYN],
  ['oldObject', DYN],
  ['request', REQUEST],
  ['namespaceObject', NAMESPACE],
])
