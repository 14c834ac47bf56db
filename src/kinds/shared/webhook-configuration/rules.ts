// The checks of the requests that a webhook asks for.
import { checkChoice } from '../../../checks/common.ts'
import { typed } from '../../../errors/field-error.ts'
import type { Field } from '../../../errors/field.ts'
import type { RuleWithOperations } from '../../../schema/generated/types/admissionregistration-v1.ts'

function checkWildcardList(items: string[], field: Field, what: string, goType = '[]string'): void {
  if (items.length === 0) field.required()
  if (items.length > 1 && items.includes('*'))
    field.invalid(typed(items, goType), `if '*' is present, must not specify other ${what}`)
}

function checkResources(resources: string[], field: Field): void {
  if (resources.length === 0) field.required()
  const earlier = new Set<string>()
  resources.forEach((resource, index) => {
    if (!resource) field.at(index).required()
    const slash = resource.indexOf('/')
    if (slash < 0) return
    for (const wildcard of [`${resource.slice(0, slash)}/*`, `*${resource.slice(slash)}`])
      if (earlier.has(wildcard))
        field.at(index).invalid(resource, `if '${wildcard}' is present, must not specify ${resource}`)
    earlier.add(resource)
  })
  if (resources.length > 1 && resources.includes('*/*'))
    field.invalid(resources, "if '*/*' is present, must not specify other resources")
  // The server overlooks a resource that stands before the `*`.
  const whole = resources.filter((resource) => resource && !resource.includes('/'))
  if (whole.includes('*') && whole.at(-1) !== '*')
    field.invalid(resources, "if '*' is present, must not specify other resources without subresources")
}

export function checkRule(rule: RuleWithOperations, field: Field): void {
  const { operations = [], apiGroups = [], apiVersions = [], resources = [], scope } = rule
  checkWildcardList(operations, field.at('operations'), 'operations', '[]admissionregistration.OperationType')
  operations.forEach((operation, index) =>
    field.at('operations', index).oneOf(operation, ['*', 'CONNECT', 'CREATE', 'DELETE', 'UPDATE']),
  )
  checkWildcardList(apiGroups, field.at('apiGroups'), 'API groups')
  checkWildcardList(apiVersions, field.at('apiVersions'), 'API versions')
  for (const [index, version] of apiVersions.entries()) if (!version) field.at('apiVersions', index).required()
  checkResources(resources, field.at('resources'))
  checkChoice(scope, field.at('scope'), ['*', 'Cluster', 'Namespaced'])
}
