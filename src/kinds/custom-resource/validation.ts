// The checks of a custom resource, in the server's order.
import { fails } from '../../checks/common.ts'
import type { ErrorType } from '../../errors/field-error.ts'
import type { Field } from '../../errors/field.ts'
import { quote } from '../../values/go-text.ts'
import { own, type Json, type JsonObject } from '../../values/json.ts'
import { dnsSubdomain } from '../../checks/names.ts'
import { internalError, invalid } from '../../errors/refusal.ts'
import { encode } from '../../schema/encode.ts'
import { groupOf } from '../../schema/resources.ts'
import type { Context, KubeObject } from '../kind.ts'
import { checkBasicMetadata, checkBasicMetadataUpdate, checkFinalizerDomain } from '../shared/metadata.ts'
import { checkEmbedded } from './embedded.ts'
import type { Evaluators } from './evaluators.ts'
import { checkKeywords } from './keywords.ts'
import { checkListTypes } from './list-types.ts'
import { checkReplicas, checkScaleStatus } from './scale.ts'
import { EMBEDDED, type Schema } from './schema.ts'
import type { Version } from './version.ts'

export type CustomObject = KubeObject & JsonObject

/** After one of these a rule could meet a value that its types and its cost didn't allow for. */
const BLOCKING_SINCE: Partial<Record<ErrorType, number>> = {
  FieldValueRequired: 24,
  FieldValueTooLong: 24,
  FieldValueTooMany: 24,
  FieldValueTypeInvalid: 24,
  FieldValueNotSupported: 29,
}

/** A patch can change what the object claims to be. The refusal then calls it by that claim. */
function checkType(object: CustomObject, version: Version, root: Field, context: Context): void {
  const { apiVersion, kind = '' } = object
  if (!apiVersion)
    throw internalError("Object 'apiVersion' is missing in 'object has no apiVersion field'").at(['apiVersion'])
  if (kind !== version.kind) root.at('kind').invalid(kind, `must be ${version.kind}`)
  if (apiVersion !== version.apiVersion) root.at('apiVersion').invalid(apiVersion, `must be ${version.apiVersion}`)
  if (kind !== version.kind || apiVersion !== version.apiVersion)
    throw invalid({ ...context.subject(object), kind, group: groupOf(apiVersion) }, root.errors, root.release)
}

/** The status is validated as if it were the whole object; 1.31 put `status` back into the errors' fields. */
function checkStatus(status: Json, old: Json | undefined, schema: Schema, root: Field, evaluators: Evaluators): void {
  const place = { name: '', parent: { name: '' }, step: 'status' }
  if (root.release.since(31)) checkKeywords(status, schema, root.at('status'), { old, evaluators })
  else checkKeywords(status, schema, root, { old, place, evaluators })
}

/** Where the stored object has a repeat anywhere, any list may have one. */
function checkLists(object: JsonObject, old: JsonObject | undefined, { schema }: Version, root: Field): void {
  const found = root.aside()
  const before = root.aside()
  checkListTypes(object, schema, found)
  if (old && found.errors.length > 0) checkListTypes(old, schema, before)
  if (before.errors.length === 0) for (const error of found.errors) root.errors.push(error)
}

/** Whether what didn't change may stay invalid. A write to the status has been excused only since 1.33. */
const ratchets = ({ release, subresource }: Context): boolean =>
  release.enabled('CRDValidationRatcheting') && (subresource !== 'status' || release.since(33))

function evaluateRules(
  object: JsonObject,
  old: JsonObject | undefined,
  { schema, release, evaluators }: Version,
  root: Field,
  context: Context,
): void {
  const rules =
    schema && release.enabled('CustomResourceValidationExpressions') && evaluators.rules?.compileRules(schema, release)
  if (!rules) return
  if (root.errors.some(({ type }) => release.since(BLOCKING_SINCE[type] ?? Infinity)))
    return root.invalid(
      null,
      'some validation rules were not checked because the object was invalid; correct the existing errors to complete validation',
    )
  rules(object, root, {
    old,
    ratchet: old !== undefined && ratchets(context),
    warn: (text) => context.warn(text),
    caveat: (text) => context.caveat(text),
  })
}

/** `stored` is absent on create. From 1.29 a write to the status has only the status held against the keywords. */
export function validate(
  version: Version,
  written: CustomObject,
  stored: CustomObject | undefined,
  root: Field,
  context: Context,
): void {
  const { schema, release, metadataShape, subresources, evaluators } = version
  const asJson = (from: CustomObject): JsonObject => ({ ...from, metadata: encode(from.metadata, metadataShape) })
  const object = asJson(written)
  const old = stored && asJson(stored)
  const excused = ratchets(context) ? old : undefined
  const isStatus = context.subresource === 'status'

  checkType(written, version, root, context)
  if (stored) checkBasicMetadataUpdate(written.metadata, stored.metadata, root.at('metadata'))
  else checkBasicMetadata(written.metadata, root.at('metadata'), dnsSubdomain)
  const ofStatus = own(schema?.properties, 'status')
  if (!isStatus || release.before(29)) checkKeywords(object, schema ?? {}, root, { old: excused, evaluators })
  else if (ofStatus && object.status !== undefined)
    checkStatus(object.status, excused?.status, ofStatus, root, evaluators)
  if (release.before(29) && root.errors.some(({ detail }) => detail.startsWith('factor MultipleOf')))
    context.caveat(
      `Kubernetes ${release.name} doesn't check that multipleOf is positive. It cuts one below 1 to 0 for an integer, and then drops the connection.`,
    )
  if (subresources.scale && !isStatus) checkReplicas(object, subresources.scale.specReplicasPath, root)
  if (subresources.scale) checkScaleStatus(object, subresources.scale, root)
  if (!isStatus) checkEmbedded(object, schema && { ...schema, [EMBEDDED]: false }, root, metadataShape)
  if (release.since(isStatus ? 29 : 18)) checkLists(object, old, version, root)
  evaluateRules(object, old, version, root, context)
}

export function finalizerWarnings(object: KubeObject, old: KubeObject | undefined, root: Field): string[] {
  const lacksDomain = (finalizer: string): boolean => fails(root, (aside) => checkFinalizerDomain(finalizer, aside))
  const stored = new Set(old?.metadata.finalizers)
  return (object.metadata.finalizers ?? [])
    .filter((finalizer) => !stored.has(finalizer) && lacksDomain(finalizer))
    .map((finalizer) => {
      const lacking = finalizer.includes('.') && root.release.since(32) ? ' including a path (/)' : ''
      const advice = `prefer a domain-qualified finalizer name${lacking} to avoid accidental conflicts with other finalizer writers`
      return `metadata.finalizers: ${quote(finalizer)}: ${advice}`
    })
}
