// The request that kubectl would send for a plain step written as JSON, which saves starting kubectl.
// Anything less plain is left to kubectl.
import * as v from 'valibot'
import { compareText, isObject } from '../../../src/values/json.ts'
import type { Step, Verb } from '../../../src/index.ts'
import { minorOf } from '../../../src/releases/versions.ts'
import { VERB_TABLE } from '../../../src/scenario/verbs.ts'
import type { Discovery } from '../cluster/discovery.ts'
import type { Served } from './served.ts'
import type { Request } from './wire.ts'

const PATCH_TYPES = {
  strategic: 'application/strategic-merge-patch+json',
  merge: 'application/merge-patch+json',
  json: 'application/json-patch+json',
}
const MANAGERS: Partial<Record<Verb, string>> = {
  create: 'kubectl-create',
  replace: 'kubectl-replace',
  put: 'client',
  'raw-apply': 'client',
  'server-side-apply': 'kubectl',
}
// Numbers that JavaScript would write otherwise, and the annotation that kubectl rewrites.
const NEEDS_KUBECTL = /[:[,]\s*-?(\d{16}|[\d.]+[eE])|last-applied-configuration/

const name = v.pipe(v.string(), v.regex(/^\w[\w.-]*$/))
const text = v.optional(v.string())
const truth = v.optional(v.boolean())
const integer = v.optional(v.pipe(v.number(), v.integer()))
const time = v.optional(v.pipe(v.string(), v.isoTimestamp()))
const isTextMap = (map: unknown): boolean =>
  isObject(map) && Object.values(map).every((value) => typeof value === 'string')
const texts = v.optional(v.custom(isTextMap))
const owner = { apiVersion: text, kind: text, name: text, uid: text, controller: truth, blockOwnerDeletion: truth }
const type = { apiVersion: v.pipe(v.string(), v.regex(/^([\w.-]+\/)?[\w.-]+$/)), kind: v.string() }

const plainTarget = v.object({ ...type, name, namespace: v.optional(name) })
// kubectl decodes the metadata itself, and refuses a field of the wrong type there before it sends anything.
const plainManifest = v.object({
  ...type,
  items: v.optional(v.never()),
  metadata: v.strictObject({
    name,
    namespace: v.optional(name),
    generateName: text,
    uid: text,
    resourceVersion: text,
    generation: integer,
    deletionGracePeriodSeconds: integer,
    creationTimestamp: time,
    deletionTimestamp: time,
    labels: texts,
    annotations: texts,
    finalizers: v.optional(v.array(v.string())),
    ownerReferences: v.optional(v.array(v.pipe(v.custom<object>(isObject), v.strictObject(owner)))),
  }),
})

export const isPlainManifest = (value: unknown): value is Served => v.is(plainManifest, value)

const withSortedKeys = (_: string, value: unknown): unknown =>
  isObject(value) ? Object.fromEntries(Object.entries(value).sort(([one], [other]) => compareText(one, other))) : value

function parsed(submitted: string): unknown {
  try {
    return NEEDS_KUBECTL.test(submitted) ? undefined : JSON.parse(submitted)
  } catch {
    return undefined
  }
}

/** Servers before 1.25 drop unknown fields without a word. */
export const validatesFields = (kubernetes: string): boolean => minorOf(kubernetes) >= 25

/** What follows an object's URL in the write of a step that holds a whole manifest. */
export function suffixOf(
  { verb, subresource, fieldManager, force, validate = 'strict' }: Step,
  kubernetes: string,
): string {
  const query = new URLSearchParams({ fieldManager: fieldManager ?? MANAGERS[verb] ?? 'kubectl-patch' })
  if (verb in MANAGERS && validatesFields(kubernetes))
    query.set('fieldValidation', validate.charAt(0).toUpperCase() + validate.slice(1))
  if (VERB_TABLE[verb].applies === 'server-side') query.set('force', String(Boolean(force)))
  return `${subresource ? `/${subresource}` : ''}?${query.toString()}`
}

/** How a verb sends a whole manifest to its object's URL. */
export const wholeWrite = (verb: Verb): Pick<Request, 'method' | 'headers'> =>
  VERB_TABLE[verb].applies === 'server-side'
    ? { method: 'PATCH', headers: { 'content-type': 'application/apply-patch+yaml' } }
    : { method: 'PUT' }

async function patchRequest(step: Step, suffix: string, discovery: Discovery): Promise<Request | undefined> {
  const { verb, submitted, target } = step
  if (!v.is(plainTarget, target)) return undefined
  const collection = await discovery.collection(target.apiVersion, target.kind, target.namespace)
  const headers = { 'content-type': PATCH_TYPES[VERB_TABLE[verb].patchType ?? 'strategic'] }
  return collection && { method: 'PATCH', url: `${collection.url}/${target.name}${suffix}`, headers, body: submitted }
}

async function manifestRequest(
  verb: Verb,
  manifest: Served,
  suffix: string,
  discovery: Discovery,
): Promise<Request | undefined> {
  const { apiVersion, kind, metadata } = manifest
  const collection = await discovery.collection(apiVersion, kind, metadata.namespace)
  if (!collection || (VERB_TABLE[verb].client !== 'controller' && 'resourceVersion' in metadata)) return undefined
  const address = `${collection.url}/${metadata.name}`
  if (verb === 'replace' || verb === 'server-side-apply') {
    const current = await discovery.cluster.request('GET', address)
    if (current.bytes.includes('last-applied-configuration')) return undefined
    if (verb === 'replace' && current.code !== 200) return undefined
    if (verb === 'replace') metadata.resourceVersion = current.json<Served>().metadata.resourceVersion
  }
  metadata.namespace = collection.namespace
  const body = JSON.stringify(manifest, withSortedKeys)
  if (verb === 'create') return { method: 'POST', url: collection.url + suffix, body }
  return { ...wholeWrite(verb), url: address + suffix, body }
}

export async function plainRequest(step: Step, kubernetes: string, discovery: Discovery): Promise<Request | undefined> {
  const body = parsed(step.submitted)
  if (!body || step.flags || step.namespace || step.subresource === 'scale') return undefined
  const suffix = suffixOf(step, kubernetes)
  if (VERB_TABLE[step.verb].patchType) return patchRequest(step, suffix, discovery)
  return step.verb in MANAGERS && isPlainManifest(body)
    ? manifestRequest(step.verb, body, suffix, discovery)
    : undefined
}
