import { checkImmutable } from '../../checks/common.ts'
import { typed } from '../../errors/field-error.ts'
import type { Field } from '../../errors/field.ts'
import { dnsSubdomain, type NameRule } from '../../checks/names.ts'
import { valueAt } from '../../values/path.ts'
import { badRequest } from '../../errors/refusal.ts'
import type { Evaluators } from '../custom-resource/evaluators.ts'
import { hasCondition } from '../custom-resource/version.ts'
import type { Context } from '../kind.ts'
import { checkBasicMetadata, checkBasicMetadataUpdate } from '../shared/metadata.ts'
import { checkApproval } from './approval.ts'
import { V1, type Definition, type Spec } from './layouts.ts'
import { v1Path } from './manifest-paths.ts'
import { checkNames } from './names.ts'
import { specHas } from './notable.ts'
import { checkSpec } from './spec.ts'

const IDENTITY = [['scope'], ['names', 'kind'], ['group'], ['names', 'plural']]

function checkStoredVersions({ spec: { versions = [] }, status: { storedVersions } }: Definition, field: Field): void {
  if (!storedVersions?.length)
    return field.invalid(typed(storedVersions, '[]string'), 'must have at least one stored version')
  // Each stored version answers for one declared version, so the second of two namesakes has none.
  const unmatched = new Set(storedVersions)
  for (const { name, storage } of versions)
    if (!unmatched.delete(name) && storage) field.invalid(storedVersions, `must have the storage version ${name}`)
  storedVersions.forEach((name, at) => {
    if (!unmatched.has(name) || storedVersions.lastIndexOf(name) > at) return
    const explained = `missing from spec.versions; ${name} was previously a storage version, and must remain in spec.versions until a storage migration ensures no data remains persisted in ${name} and removes ${name} from status.storedVersions`
    field.at(at).invalid(name, field.release.since(33) ? explained : 'must appear in spec.versions')
  })
}

function checkMetadata({ metadata, spec }: Definition, old: Definition | undefined, field: Field): void {
  if (old) return checkBasicMetadataUpdate(metadata, old.metadata, field)
  const nameRule: NameRule = (name, release) => [
    ...dnsSubdomain(name, release),
    ...(name === `${spec.names.plural}.${spec.group}` ? [] : ['must be spec.names.plural+"."+spec.group']),
  ]
  checkBasicMetadata(metadata, field, nameRule)
}

/** The scope and the kind may change until the CRD is established. */
function checkIdentity(definition: Definition, old: Definition, field: Field): void {
  for (const path of IDENTITY.slice(hasCondition(old, 'Established') ? 0 : 2))
    checkImmutable(valueAt(definition.spec, path), valueAt(old.spec, path), field.at(...path))
}

/** Before 1.22 the server stumbles over null in an enum, and says something unrelated. */
function refuseNullMember({ versions }: Spec, root: Field, context: Context): void {
  context.caveat(
    `Kubernetes ${root.release.name} can't read null in an enum. What else it then reports wasn't modelled.`,
  )
  if (context.apiVersion !== V1)
    throw badRequest(
      'CustomResourceDefinition in version "v1beta1" cannot be handled as a CustomResourceDefinition: EOF',
    )
  root
    .at('spec', 'versions')
    .invalid(
      versions,
      'per-version schemas may not all be set to identical values (top-level validation should be used instead)',
    )
}

export function validate(
  definition: Definition,
  old: Definition | undefined,
  root: Field,
  context: Context,
  evaluators: Evaluators,
): void {
  const { spec, status } = definition
  checkMetadata(definition, old, root.at('metadata'))
  if (root.release.before(22) && specHas(spec, (schema) => schema.enum?.includes(null)))
    return refuseNullMember(spec, root, context)
  checkSpec(spec, old?.spec, root.at('spec'), context, evaluators)
  if (old) checkIdentity(definition, old, root.at('spec'))
  checkNames(status.acceptedNames, root.at('status', 'acceptedNames'))
  checkStoredVersions(definition, root.at('status', 'storedVersions'))
  if (spec.conversion?.strategy === 'Webhook')
    context.caveat(
      "The checks of a conversion webhook's address and CA bundle weren't compared with a server, and the webhook is never called.",
    )
  if (context.apiVersion !== V1) return
  checkApproval(definition, old, root)
  if (spec.preserveUnknownFields && !old?.spec.preserveUnknownFields)
    root
      .at('spec', 'preserveUnknownFields')
      .invalid(
        true,
        `cannot set to true, set x-${root.release.since(25) ? 'kubernetes-' : ''}preserve-unknown-fields to true in spec.versions[*].schema instead`,
      )
  for (const error of root.errors) error.path = v1Path(error.path)
}

export function validateStatus({ metadata, status }: Definition, old: Definition, root: Field): void {
  checkBasicMetadataUpdate(metadata, old.metadata, root.at('metadata'))
  checkNames(status.acceptedNames, root.at('status', 'acceptedNames'))
}
