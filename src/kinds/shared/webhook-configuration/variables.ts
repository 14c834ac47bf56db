// What a match condition can name, with its types.
import { BOOL, DYN, INT, typeNamed, type Type } from '../../../cel/language/types.ts'

const [STRING, TIME] = [typeNamed('string'), typeNamed('timestamp')]
const STRINGS = typeNamed('list', STRING)
const LABELS = typeNamed('map', STRING, STRING)

/** `texts` names its fields of type string. */
const object = (name: string, texts: string[], others: Record<string, Type> = {}): Type => ({
  ...typeNamed(`kubernetes.${name}`),
  fields: new Map([...texts.map((field) => [field, STRING] as const), ...Object.entries(others)]),
})

const KIND = object('GroupVersionKind', ['group', 'version', 'kind'])
const RESOURCE = object('GroupVersionResource', ['group', 'version', 'resource'])

const REQUEST = object('AdmissionRequest', ['subResource', 'requestSubResource', 'name', 'namespace', 'operation'], {
  kind: KIND,
  resource: RESOURCE,
  requestKind: KIND,
  requestResource: RESOURCE,
  userInfo: object('UserInfo', ['username', 'uid'], { groups: STRINGS, extra: typeNamed('map', STRING, STRINGS) }),
  dryRun: BOOL,
  options: DYN,
})

const CONDITION = object('NamespaceCondition', ['status', 'type', 'message', 'reason'], { lastTransitionTime: TIME })

const NAMESPACE = object('Namespace', [], {
  metadata: object('NamespaceMetadata', ['name', 'generateName', 'namespace', 'UID', 'resourceVersion'], {
    labels: LABELS,
    annotations: LABELS,
    creationTimestamp: TIME,
    deletionTimestamp: TIME,
    deletionGracePeriodSeconds: INT,
    generation: INT,
    finalizers: STRINGS,
  }),
  spec: object('NamespaceSpec', [], { finalizers: STRINGS }),
  status: object('NamespaceStatus', ['phase'], { conditions: typeNamed('list', CONDITION) }),
})

export const VARIABLES: ReadonlyMap<string, Type> = new Map([
  ['object', DYN],
  ['oldObject', DYN],
  ['request', REQUEST],
  ['namespaceObject', NAMESPACE],
])
