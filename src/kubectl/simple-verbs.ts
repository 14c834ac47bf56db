// The verbs that send a manifest as it is.
import { quote } from '../field/go-text.ts'
import type { JsonObject } from '../field/json.ts'
import { valueAt } from '../field/path.ts'
import { configurationText, lastAppliedText, withLastApplied } from '../ownership/last-applied.ts'
import { paste } from '../server/paste.ts'
import { gaveUp, send, validationOf, type Attempt, type Call } from './call.ts'
import { refusalText, reported, typeLabel } from './terminal.ts'

export const withMetadata = (manifest: JsonObject, changes: JsonObject): JsonObject => {
  const metadata = Object.entries({ ...(manifest.metadata as JsonObject), ...changes }).filter(
    ([, value]) => value !== undefined,
  )
  return { ...manifest, metadata: Object.fromEntries(metadata) }
}

/** The manifest with itself in the last-applied annotation. */
export const annotated = (manifest: JsonObject): JsonObject =>
  withLastApplied(manifest, configurationText(withLastApplied(manifest, undefined)))

const refreshed = (manifest: JsonObject): JsonObject =>
  lastAppliedText(manifest) === undefined ? manifest : annotated(manifest)

export async function post(call: Call, manifest: JsonObject, defaultManager: string): Promise<Attempt> {
  const body = withMetadata(manifest, { resourceVersion: undefined })
  const fieldManager = call.step.fieldManager || defaultManager
  const sent = await send(call, {
    method: 'POST',
    format: 'object',
    body,
    fieldManager,
    validation: validationOf(call),
    subresource: undefined,
  })
  return reported(sent, 'created', 'error when creating "STDIN": ')
}

export const create = (call: Call, manifest: JsonObject): Promise<Attempt> =>
  post(call, refreshed(manifest), 'kubectl-create')

export async function replace(call: Call, manifest: JsonObject): Promise<Attempt> {
  const resourceVersion =
    valueAt(manifest, ['metadata', 'resourceVersion']) || call.cluster.read(call.address)?.metadata.resourceVersion
  const body = withMetadata(refreshed(manifest), { resourceVersion })
  const fieldManager = call.step.fieldManager || 'kubectl-replace'
  const sent = await send(call, { method: 'PUT', format: 'object', body, fieldManager, validation: validationOf(call) })
  return reported(sent, 'replaced', 'error when replacing "STDIN": ')
}

/** A controller's own request, so there is no terminal. */
export async function put(call: Call, body: JsonObject): Promise<Attempt> {
  const sent = await send(call, {
    method: 'PUT',
    format: 'object',
    body,
    fieldManager: call.step.fieldManager || 'client',
    validation: validationOf(call),
  })
  const { code, refusal } = sent.response
  return { code, sent: [sent], message: refusal ? refusalText(refusal) : '' }
}

export async function remove(call: Call): Promise<Attempt> {
  const { resource, name, namespace } = call.address
  const attempt = reported(
    await send(call, { method: 'DELETE', format: 'object', body: null, subresource: undefined }),
    '',
    'error when deleting "STDIN": ',
  )
  if (attempt.code >= 300) return attempt
  return {
    ...attempt,
    message: `${typeLabel(resource)} ${quote(name)} deleted${namespace ? ` from ${namespace} namespace` : ''}`,
  }
}

export function store({ cluster, address }: Call, manifest: JsonObject): Promise<Attempt> {
  const problem = paste(cluster, address, manifest)
  return Promise.resolve(
    problem
      ? gaveUp({ message: `no cluster could hold this object: ${problem.message}` })
      : { code: 200, sent: [], message: '' },
  )
}
