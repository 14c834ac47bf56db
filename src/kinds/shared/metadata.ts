// The rules for `metadata`, which all kinds share.
import { checkImmutable, checkNotNegative } from '../../checks/common.ts'
import { Printed } from '../../errors/field-error.ts'
import type { Field } from '../../errors/field.ts'
import { quote, syntaxText } from '../../values/go-text.ts'
import { byteLength } from '../../values/json.ts'
import { checkAnnotations, checkLabels } from '../../checks/labels.ts'
import { asPrefix, dnsLabel, pathSegment, qualifiedName, type NameRule } from '../../checks/names.ts'
import type { ManagedFieldsEntry, ObjectMeta, OwnerReference } from '../../schema/generated/types/meta-v1.ts'

const STANDARD_FINALIZERS = ['kubernetes', 'orphan', 'foregroundDeletion']

function checkOwners(owners: OwnerReference[], field: Field): void {
  let controller: string | undefined
  for (const owner of owners) {
    const parts = owner.apiVersion.split('/')
    if (parts.length > 2 || !parts.at(-1)) field.at('apiVersion').invalid(owner.apiVersion, 'version must not be empty')
    for (const name of ['kind', 'name', 'uid'] as const)
      if (!owner[name])
        field.at(name).invalid('', field.release.since(34) ? 'must not be empty' : `${name} must not be empty`)
    if (owner.apiVersion === 'v1' && owner.kind === 'Event')
      field.invalid(new Printed(JSON.stringify(owner)), '/v1, Kind=Event is disallowed from being an owner')
    if (!owner.controller) continue
    const name = field.release.since(26) ? `${owner.kind}/${owner.name}` : owner.name
    if (controller === undefined) controller = name
    else
      field.invalid(
        owners,
        `Only one reference can have Controller set to true. Found "true" in references for ${controller} and ${name}`,
      )
  }
}

export function checkFieldManager(manager: string, field: Field): void {
  if (byteLength(manager) > 128) field.tooLong(128)
  if (/^[ -~]*$/.test(manager)) return
  for (const { 0: character, index } of manager.matchAll(/[^\p{L}\p{M}\p{N}\p{P}\p{S} ]/gu)) {
    const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')
    field.invalid(manager, `invalid character U+${code} (at position ${byteLength(manager.slice(0, index))})`)
  }
}

function checkManagedFields(entries: ManagedFieldsEntry[] | undefined, field: Field): void {
  entries?.forEach(({ operation = '', fieldsType, manager = '', subresource = '' }, index) => {
    const at = field.at(index)
    if (operation !== 'Apply' && operation !== 'Update')
      at.at('operation').invalid(operation, 'must be `Apply` or `Update`')
    if (fieldsType && fieldsType !== 'FieldsV1') at.at('fieldsType').invalid(fieldsType, 'must be `FieldsV1`')
    checkFieldManager(manager, at.at('manager'))
    if (byteLength(subresource) > 256) at.at('subresource').tooLong(256)
  })
}

/** The name of a role or a binding is a path segment. Unlike for other kinds, its `generateName` must be one as it stands. */
export const roleName: NameRule = (name) => pathSegment(name)

function prefixProblems(prefix: string, nameRule: NameRule, field: Field): string[] {
  if (nameRule === pathSegment) return pathSegment(`${prefix}a`)
  if (nameRule === roleName) return pathSegment(prefix)
  return asPrefix(nameRule)(prefix, field.release)
}

/** The check that every object gets. Whether it has a namespace was settled by its URL. */
export function checkBasicMetadata(metadata: ObjectMeta, field: Field, nameRule: NameRule): void {
  const { name, generateName, namespace, finalizers = [] } = metadata
  if (generateName) field.at('generateName').invalid(generateName, prefixProblems(generateName, nameRule, field))
  if (!name) field.at('name').required('name or generateName is required')
  else field.at('name').invalid(name, nameRule(name, field.release))
  if (namespace) field.at('namespace').invalid(namespace, dnsLabel(namespace, field.release))
  checkNotNegative(metadata.generation, field.at('generation'))
  checkLabels(metadata.labels, field.at('labels'))
  checkAnnotations(metadata.annotations, field.at('annotations'))
  checkOwners(metadata.ownerReferences ?? [], field.at('ownerReferences'))
  for (const finalizer of finalizers) field.at('finalizers').invalid(finalizer, qualifiedName(finalizer, field.release))
  if (finalizers.includes('orphan') && finalizers.includes('foregroundDeletion'))
    field.at('finalizers').invalid(finalizers, 'finalizer orphan and foregroundDeletion cannot be both set')
  checkManagedFields(metadata.managedFields, field.at('managedFields'))
}

export function checkFinalizerDomain(finalizer: string, field: Field): void {
  if (!finalizer.includes('/') && !STANDARD_FINALIZERS.includes(finalizer))
    field.invalid(finalizer, 'name is neither a standard finalizer name nor is it fully qualified')
}

/** The check that most built-in kinds make: the basic one, and finalizers need a domain. */
export function checkMetadata(metadata: ObjectMeta, field: Field, nameRule: NameRule): void {
  checkBasicMetadata(metadata, field, nameRule)
  metadata.finalizers?.forEach((finalizer, index) => checkFinalizerDomain(finalizer, field.at('finalizers', index)))
}

/** Before 1.34 a time is printed by Go's own method. */
export const printedTime = (time: string | undefined): Printed | undefined =>
  time === undefined ? undefined : new Printed(quote(time), time.replace(/T(.*)Z/, ' $1 +0000 UTC'))

export function checkBasicMetadataUpdate(metadata: ObjectMeta, old: ObjectMeta, field: Field): void {
  const stored = new Set(old.finalizers)
  const added = [...new Set(metadata.finalizers)].filter((finalizer) => !stored.has(finalizer)).sort()
  if (old.deletionTimestamp && added.length > 0)
    field
      .at('finalizers')
      .forbidden(
        `no new finalizers can be added if the object is being deleted, found new finalizers ${syntaxText(added)}`,
      )
  if ((metadata.generation ?? 0) < (old.generation ?? 0))
    field.at('generation').invalid(metadata.generation ?? 0, 'must not be decremented')
  for (const name of ['name', 'namespace', 'uid'] as const)
    checkImmutable(metadata[name] ?? '', old[name] ?? '', field.at(name))
  for (const name of ['creationTimestamp', 'deletionTimestamp'] as const)
    if (metadata[name] !== old[name]) field.at(name).invalid(printedTime(metadata[name]), 'field is immutable')
  checkImmutable(
    metadata.deletionGracePeriodSeconds,
    old.deletionGracePeriodSeconds,
    field.at('deletionGracePeriodSeconds'),
  )
  checkLabels(metadata.labels, field.at('labels'))
  checkAnnotations(metadata.annotations, field.at('annotations'))
  checkOwners(metadata.ownerReferences ?? [], field.at('ownerReferences'))
  checkManagedFields(metadata.managedFields, field.at('managedFields'))
}

/** The server makes the basic check of every update itself. Most kinds make this one too, so their errors come twice. */
export function checkMetadataUpdate(metadata: ObjectMeta, old: ObjectMeta, field: Field): void {
  checkBasicMetadataUpdate(metadata, old, field)
  metadata.finalizers?.forEach((finalizer, index) => checkFinalizerDomain(finalizer, field.at('finalizers', index)))
}
