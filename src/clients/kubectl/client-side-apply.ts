import type { Resource } from '../../kinds/kind.ts'
import { jsonText } from '../../values/go-text.ts'
import { equal, isEmpty, isObject, type JsonObject } from '../../values/json.ts'
import { valueAt } from '../../values/path.ts'
import { LAST_APPLIED, lastAppliedText } from '../../ownership/last-applied.ts'
import { threeWayMergePatch, withoutNulls } from '../../patch/merge-patch.ts'
import { PatchError } from '../../patch/patch-error.ts'
import { threeWayStrategicPatch } from '../../patch/strategic-diff.ts'
import type { Address } from '../../server/request.ts'
import { readJson } from '../../yaml/read-json.ts'
import {
  fetchLive,
  fieldManagerOf,
  gaveUp,
  send,
  validationOf,
  type Attempt,
  type Call,
  type ThreeWay,
} from '../call.ts'
import { annotated, post } from './simple-verbs.ts'
import { describe, reported, typeLabel } from './terminal.ts'

export const deletionNotices = (live: JsonObject | null | undefined, { name }: Address): string[] =>
  valueAt(live, ['metadata', 'deletionTimestamp'])
    ? [`Detected changes to resource ${name} which is currently being deleted.`]
    : []

const missingAnnotation = ({ resource, name }: Address): string =>
  `resource ${resource.plural}/${name} is missing the ${LAST_APPLIED} annotation which is required by kubectl apply. ` +
  'kubectl apply should only be used on resources created declaratively by either kubectl create --save-config or kubectl apply. ' +
  'The missing annotation will be patched automatically.'

const BROKEN_ANNOTATION = 'invalid JSON document'

function readLastApplied(live: JsonObject): JsonObject | undefined {
  const text = lastAppliedText(live)
  if (text === undefined) return undefined
  const read = readJson(text)
  if ('value' in read && (read.value === null || isObject(read.value))) return read.value ?? {}
  throw new PatchError(BROKEN_ANNOTATION)
}

/** The last apply to each live object. A keystroke in a render leaves all but one as they were. */
const lastApplies = new WeakMap<JsonObject, { resource: Resource; manifest: JsonObject; inputs: ThreeWay }>()

function threeWay({ resource }: Address, manifest: JsonObject, live: JsonObject): ThreeWay {
  const last = lastApplies.get(live)
  if (last?.resource === resource && equal(last.manifest, manifest)) return last.inputs
  const submitted = annotated(manifest)
  const lastApplied = last ? last.inputs.lastApplied : readLastApplied(live)
  const patch = resource.custom
    ? threeWayMergePatch(lastApplied ?? {}, submitted, live)
    : threeWayStrategicPatch(lastApplied ?? {}, submitted, live, resource.shape)
  const inputs = { lastApplied, submitted, live, patch }
  lastApplies.set(live, { resource, manifest, inputs })
  return inputs
}

const applying = (address: Address, patch: string): string =>
  `error when applying patch:\n${patch}\nto:\n${describe(address)}\nfor: "STDIN": error when patching "STDIN": `

/** kubectl tries both of the server's schemas for a built-in kind, and then quotes all three inputs. */
function noPatch({ address, server }: Call, submitted: JsonObject, live: JsonObject, why: string): Attempt {
  const { custom } = address.resource
  // kubectl names the kind as the manifest spells it.
  const kind = typeof submitted.kind === 'string' ? submitted.kind : address.resource.kind
  const asWritten = { ...address, resource: { ...address.resource, kind } }
  const inputs = `original:\n${lastAppliedText(live) ?? ''}\nmodified:\n${jsonText(submitted)}\n\ncurrent:\n${jsonText(live)}\n`
  const cause = custom && why === BROKEN_ANNOTATION ? 'Invalid JSON Document' : why
  const schemas = custom ? [] : server.release.since(24) ? ['v3 spec', 'spec'] : ['spec']
  const remarks = schemas.map((schema) => `warning: error calculating patch from openapi ${schema}: ${why}`)
  return {
    ...gaveUp({ message: `${applying(address, '')}creating patch: ${why}` }),
    message: `error: ${applying(asWritten, '')}creating patch with:\n${inputs}\nfor: ${cause}`,
    remarks,
    notices: lastAppliedText(live) === undefined ? [missingAnnotation(address)] : [],
  }
}

export async function clientSideApply(call: Call, manifest: JsonObject): Promise<Attempt> {
  const { address, step } = call
  const live = await fetchLive(call)
  if (!live) return post(call, withoutNulls(annotated(manifest)) as JsonObject)

  let inputs: ThreeWay
  try {
    inputs = threeWay(address, manifest, live)
  } catch (error) {
    if (error instanceof PatchError) return noPatch(call, annotated(manifest), live, error.message)
    throw error
  }
  const notices = [...(inputs.lastApplied ? [] : [missingAnnotation(address)]), ...deletionNotices(live, address)]
  if (isEmpty(inputs.patch))
    return {
      code: 200,
      sent: [],
      // kubectl's read is warned of a deprecated API, as a write would be.
      notices: [address.resource.deprecation ?? [], notices].flat(),
      threeWay: inputs,
      message: `${typeLabel(address.resource)}/${address.name} unchanged`,
    }
  const sent = await send(call, {
    method: 'PATCH',
    format: address.resource.custom ? 'merge' : 'strategic',
    body: inputs.patch,
    fieldManager: fieldManagerOf(step),
    validation: validationOf(call),
    subresource: undefined,
  })
  return {
    ...reported(sent, 'configured', sent.response.refusal && applying(address, jsonText(inputs.patch))),
    notices,
    threeWay: inputs,
  }
}
