// Builds small policies and objects for the tests of policies, their view and their hints.
import type { JsonObject } from '../../../values/json.ts'

const API_VERSION = 'admissionregistration.k8s.io/v1'

export const ruleFor = (resource: string, fields: JsonObject = {}): JsonObject => ({
  matchConstraints: {
    resourceRules: [
      { apiGroups: ['*'], apiVersions: ['*'], operations: ['CREATE', 'UPDATE'], resources: [resource], ...fields },
    ],
  },
})

const object = (kind: string, name: string, spec: JsonObject): JsonObject => ({
  apiVersion: API_VERSION,
  kind,
  metadata: { name },
  spec,
})

/** A policy for ConfigMaps, unless `spec` says otherwise, and then its binding. */
export const validating = (
  name: string,
  expression: string,
  spec: JsonObject = {},
  binding: JsonObject = {},
): JsonObject[] => [
  object('ValidatingAdmissionPolicy', name, { ...ruleFor('configmaps'), validations: [{ expression }], ...spec }),
  object('ValidatingAdmissionPolicyBinding', `${name}-binding`, {
    policyName: name,
    validationActions: ['Deny'],
    ...binding,
  }),
]

export const mutation = (expression: string): JsonObject =>
  expression.includes('JSONPatch{')
    ? { patchType: 'JSONPatch', jsonPatch: { expression } }
    : { patchType: 'ApplyConfiguration', applyConfiguration: { expression } }

export const mutating = (name: string, expression: string, spec: JsonObject = {}): JsonObject[] => [
  object('MutatingAdmissionPolicy', name, {
    ...ruleFor('configmaps'),
    reinvocationPolicy: 'Never',
    mutations: [mutation(expression)],
    ...spec,
  }),
  object('MutatingAdmissionPolicyBinding', `${name}-binding`, { policyName: name }),
]

export const configMap = (data: JsonObject = { a: 'b' }): JsonObject => ({
  apiVersion: 'v1',
  kind: 'ConfigMap',
  metadata: { name: 'settings' },
  data,
})

export const deployment = (podSpec: JsonObject = {}, replicas = 2): JsonObject => ({
  apiVersion: 'apps/v1',
  kind: 'Deployment',
  metadata: { name: 'web' },
  spec: {
    replicas,
    selector: { matchLabels: { app: 'web' } },
    template: {
      metadata: { labels: { app: 'web' } },
      spec: { containers: [{ name: 'app', image: 'web:1' }], ...podSpec },
    },
  },
})

export const documents = (objects: JsonObject[]): string =>
  objects.map((one) => `---\n${JSON.stringify(one)}\n`).join('')
