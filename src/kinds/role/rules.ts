import type { Field } from '../../errors/field.ts'
import type { PolicyRule } from '../../schema/generated/types/rbac-v1.ts'

function checkRule(rule: PolicyRule, field: Field, isNamespaced: boolean): void {
  const { verbs, apiGroups, resources, resourceNames, nonResourceURLs } = rule
  if (!verbs?.length) field.at('verbs').required('verbs must contain at least one value')
  if (nonResourceURLs?.length) {
    const at = field.at('nonResourceURLs')
    if (isNamespaced) at.invalid(nonResourceURLs, 'namespaced rules cannot apply to non-resource URLs')
    if ([apiGroups, resources, resourceNames].some((list) => list?.length))
      at.invalid(nonResourceURLs, 'rules cannot apply to both regular resources and non-resource URLs')
    return
  }
  if (!apiGroups?.length) field.at('apiGroups').required('resource rules must supply at least one api group')
  if (!resources?.length) field.at('resources').required('resource rules must supply at least one resource')
}

export function checkRules(rules: PolicyRule[] | undefined, field: Field, scope: 'namespace' | 'cluster'): void {
  rules?.forEach((rule, index) => checkRule(rule, field.at(index), scope === 'namespace'))
}
