import type { Field } from '../../errors/field.ts'
import { checkSelector, isUsable } from '../../checks/selector.ts'
import type { ClusterRole } from '../../schema/generated/types/rbac-v1.ts'
import type { Kind } from '../kind.ts'
import { checkMetadata, checkMetadataUpdate, roleName } from '../shared/metadata.ts'
import { checkRules } from '../role/rules.ts'

function check({ metadata, rules, aggregationRule }: ClusterRole, old: ClusterRole | undefined, root: Field): void {
  checkMetadata(metadata, root.at('metadata'), roleName)
  checkRules(rules, root.at('rules'), 'cluster')
  if (!aggregationRule) return
  const selectors = aggregationRule.clusterRoleSelectors ?? []
  const field = root.at('aggregationRule', 'clusterRoleSelectors')
  if (selectors.length === 0) field.required('at least one clusterRoleSelector required if aggregationRule is non-nil')
  const allowBadValues = old?.aggregationRule?.clusterRoleSelectors?.some((selector) => !isUsable(selector, field))
  selectors.forEach((selector, index) => {
    checkSelector(selector, field.at(index), allowBadValues)
    if (!isUsable(selector, field)) field.at(index).invalid(undefined, 'invalid label selector.')
  })
}

export const kind: Kind<ClusterRole> = {
  createOnUpdate: true,
  validate: (role, root) => check(role, undefined, root),
  validateUpdate(role, old, root) {
    check(role, old, root)
    // Older servers check the object twice, and so report its errors twice.
    if (root.release.before(35)) check(role, old, root)
    checkMetadataUpdate(role.metadata, old.metadata, root.at('metadata'))
  },
}
