// A RoleBinding and a ClusterRoleBinding differ only in what they may refer to.
import { checkName } from '../../checks/common.ts'
import { Printed } from '../../errors/field-error.ts'
import type { Field } from '../../errors/field.ts'
import { quote } from '../../values/go-text.ts'
import { equal } from '../../values/json.ts'
import { dnsSubdomain, pathSegment } from '../../checks/names.ts'
import { change, setDefault } from '../../provenance/reasons.ts'
import type { RoleBinding, RoleRef, Subject } from '../../schema/generated/types/rbac-v1.ts'
import type { Kind } from '../kind.ts'
import { checkMetadata, checkMetadataUpdate, roleName } from '../shared/metadata.ts'

const GROUP = 'rbac.authorization.k8s.io'

const isUserOrGroup = ({ kind }: Subject): boolean => kind === 'User' || kind === 'Group'

function defaults({ roleRef, subjects = [] }: RoleBinding): void {
  if (!roleRef.apiGroup) change(roleRef, 'apiGroup', GROUP, 'Roles belong to this API group.')
  for (const subject of subjects.filter(isUserOrGroup))
    setDefault(subject, 'apiGroup', GROUP, 'Users and groups belong to this API group.')
}

function checkSubject(subject: Subject, field: Field, isNamespaced: boolean): void {
  const { kind, apiGroup, name, namespace } = subject
  if (!name) field.at('name').required()
  if (isUserOrGroup(subject)) return field.at('apiGroup').oneOf(apiGroup, [GROUP])
  if (kind !== 'ServiceAccount') return field.at('kind').unsupported(kind, ['ServiceAccount', 'User', 'Group'])
  checkName(name, field.at('name'), dnsSubdomain)
  field.at('apiGroup').oneOf(apiGroup, [''])
  if (!isNamespaced && !namespace) field.at('namespace').required()
}

function printedRef({ apiGroup, kind, name }: RoleRef): Printed {
  return new Printed(
    JSON.stringify({ APIGroup: apiGroup, Kind: kind, Name: name }),
    `rbac.RoleRef{APIGroup:${quote(apiGroup)}, Kind:${quote(kind)}, Name:${quote(name)}}`,
  )
}

export function bindingKind(scope: 'namespace' | 'cluster'): Kind<RoleBinding> {
  const isNamespaced = scope === 'namespace'
  function validate({ metadata, roleRef, subjects }: RoleBinding, root: Field): void {
    checkMetadata(metadata, root.at('metadata'), roleName)
    root.at('roleRef', 'apiGroup').oneOf(roleRef.apiGroup, [GROUP])
    root.at('roleRef', 'kind').oneOf(roleRef.kind, isNamespaced ? ['Role', 'ClusterRole'] : ['ClusterRole'])
    if (roleRef.name) root.at('roleRef', 'name').invalid(roleRef.name, pathSegment(roleRef.name))
    else root.at('roleRef', 'name').required()
    subjects?.forEach((subject, index) => checkSubject(subject, root.at('subjects', index), isNamespaced))
  }
  return {
    createOnUpdate: true,
    defaults,
    validate,
    validateUpdate(binding, old, root) {
      validate(binding, root)
      // Older servers check the object twice, and so report its errors twice.
      if (root.release.before(35)) validate(binding, root)
      checkMetadataUpdate(binding.metadata, old.metadata, root.at('metadata'))
      if (!equal(binding.roleRef, old.roleRef))
        root.at('roleRef').invalid(printedRef(binding.roleRef), 'cannot change roleRef')
    },
  }
}
