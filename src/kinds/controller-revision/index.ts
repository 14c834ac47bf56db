import { checkNotNegative } from '../../checks/common.ts'
import type { Field } from '../../errors/field.ts'
import { equal, isObject } from '../../values/json.ts'
import { dnsSubdomain } from '../../checks/names.ts'
import type { ControllerRevision } from '../../schema/generated/types/apps-v1.ts'
import type { Kind } from '../kind.ts'
import { checkMetadata, checkMetadataUpdate } from '../shared/metadata.ts'

function checkData({ data = null }: ControllerRevision, field: Field): void {
  if (data === null) field.required('data is mandatory')
  else if (!isObject(data) && field.release.since(31)) field.required('data must be a valid JSON object')
}

function checkIdentity({ metadata, revision }: ControllerRevision, root: Field): void {
  checkMetadata(metadata, root.at('metadata'), dnsSubdomain)
  checkNotNegative(revision, root.at('revision'))
}

export const kind: Kind<ControllerRevision> = {
  validate(revision, root) {
    checkIdentity(revision, root)
    checkData(revision, root.at('data'))
  },
  validateUpdate(revision, old, root) {
    checkMetadataUpdate(revision.metadata, old.metadata, root.at('metadata'))
    checkIdentity(revision, root)
    if (root.release.before(31)) checkData(revision, root.at('data'))
    if (!equal(revision.data, old.data)) root.at('data').invalid(revision.data, 'field is immutable')
  },
}
