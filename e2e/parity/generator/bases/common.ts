// Pieces that many base manifests share.
import type { JsonObject } from '../../../../src/values/json.ts'

export type Manifest = JsonObject & { apiVersion: string; kind: string; metadata: JsonObject }
/** By kind, the minimal one first. A base that is a list has variants, of which one is drawn. */
export type Bases = Record<string, (Manifest | Manifest[])[]>
/** By kind: what a controller might report. */
export type Statuses = Record<string, JsonObject>

export const TIME = '2024-05-06T07:08:09Z'
export const UID = '11111111-2222-4333-8444-555555555555'
export const labels = { app: 'web' }
export const selector = { matchLabels: labels }
export const tierSelector = { matchExpressions: [{ key: 'tier', operator: 'In', values: ['front', 'back'] }] }
export const nodeTerm = {
  matchExpressions: [{ key: 'topology.kubernetes.io/zone', operator: 'In', values: ['east', 'west'] }],
}
export const condition = (type: string, more?: JsonObject): JsonObject => ({
  type,
  status: 'True',
  reason: 'AsExpected',
  message: 'all is well',
  lastTransitionTime: TIME,
  ...more,
})

export const richMetadata = {
  labels: { app: 'web', 'app.kubernetes.io/part-of': 'shop' },
  annotations: { 'example.com/owner': 'team-a' },
}
export const ownedMetadata = {
  labels,
  finalizers: ['example.com/clean-up'],
  ownerReferences: [
    { apiVersion: 'example.com/v1', kind: 'Shop', name: 'shop', uid: UID, controller: true, blockOwnerDeletion: true },
  ],
}

/** A maker of manifests of one kind: (the fields after metadata, more metadata). */
export const maker =
  (apiVersion: string, kind: string) =>
  (body: JsonObject, metadata?: JsonObject): Manifest => ({
    apiVersion,
    kind,
    metadata: { name: 'web', ...metadata },
    ...body,
  })
