import type { Field } from '../../errors/field.ts'
import type { Role } from '../../schema/generated/types/rbac-v1.ts'
import type { Kind } from '../kind.ts'
import { checkMetadata, checkMetadataUpdate, roleName } from '../shared/metadata.ts'
import { checkRules } from './rules.ts'

function validate({ metadata, rules }: Role, root: Field): void {
  checkMetadata(metadata, root.at('metadata'), roleName)
  checkRules(rules, root.at('rules'), 'namespace')
}

export const kind: Kind<Role> = {
  createOnUpdate: true,
  validate,
  validateUpdate(role, old, root) {
    validate(role, root)
    // Older servers check the object twice, and so report its errors twice.
    if (root.release.before(35)) validate(role, root)
    checkMetadataUpdate(role.metadata, old.metadata, root.at('metadata'))
  },
}
