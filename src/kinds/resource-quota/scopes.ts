import { Printed, typed } from '../../errors/field-error.ts'
import type { Field } from '../../errors/field.ts'
import { jsonText } from '../../values/go-text.ts'
import { sortedKeys } from '../../values/json.ts'
import type { Release } from '../../releases/release.ts'
import type {
  ResourceQuotaSpec,
  ScopedResourceSelectorRequirement,
  ScopeSelector,
} from '../../schema/generated/types/core-v1.ts'
import { STANDARD_RESOURCES } from '../shared/resource-names.ts'

const OF_PODS = ['pods', 'cpu', 'memory', 'requests.cpu', 'requests.memory', 'limits.cpu', 'limits.memory']
/** The standard resources that each scope can count. */
const COUNTABLE = new Map([
  ['BestEffort', ['pods']],
  ['NotBestEffort', OF_PODS],
  ['Terminating', OF_PODS],
  ['NotTerminating', OF_PODS],
  ['CrossNamespacePodAffinity', OF_PODS],
  ['PriorityClass', OF_PODS],
  ['VolumeAttributesClass', ['persistentvolumeclaims', 'requests.storage']],
])
const WITH_VALUES = ['PriorityClass', 'VolumeAttributesClass']

export const isStandardForQuota = (name: string): boolean =>
  (STANDARD_RESOURCES.has(name) && name !== 'storage') || /^(requests\.)?hugepages-/.test(name)

const countableIn = (scope: string, release: Release): string[] | undefined =>
  scope === 'VolumeAttributesClass' && release.before(33) ? undefined : COUNTABLE.get(scope)

export const printedScopes = (scopes: string[] | undefined): Printed => typed(scopes, '[]core.ResourceQuotaScope')

function printedSelector({ matchExpressions = [] }: ScopeSelector): Printed {
  const items = matchExpressions.map(
    ({ scopeName, operator, values }) =>
      `{"ScopeName":${jsonText(scopeName)},"Operator":${jsonText(operator)},"Values":${jsonText(values)}}`,
  )
  return new Printed(
    `{"MatchExpressions":[${items.join(',')}]}`,
    `core.ScopeSelector{MatchExpressions:${jsonText(matchExpressions)}}`,
  )
}

/** One problem for each resource that the scope can't count. */
function misfits(scope: string, { hard }: ResourceQuotaSpec, release: Release): string[] {
  const countable = countableIn(scope, release)
  return sortedKeys(hard)
    .filter((name) => countable && isStandardForQuota(name) && !countable.includes(name))
    .map(() => 'unsupported scope applied to resource')
}

const conflicts = (scopes: string[]): string[] =>
  ['BestEffort', 'Terminating']
    .filter((scope) => scopes.includes(scope) && scopes.includes(`Not${scope}`))
    .map(() => 'conflicting scopes')

function checkOperator({ scopeName, operator, values = [] }: ScopedResourceSelectorRequirement, field: Field): void {
  if (COUNTABLE.has(scopeName) && !WITH_VALUES.includes(scopeName) && operator !== 'Exists')
    field
      .at('operator')
      .invalid(
        operator,
        `must be '${field.release.since(31) ? 'Exists' : 'Exist'}' when scope is any of ResourceQuotaScopeTerminating, ResourceQuotaScopeNotTerminating, ResourceQuotaScopeBestEffort, ResourceQuotaScopeNotBestEffort or ResourceQuotaScopeCrossNamespacePodAffinity`,
      )
  if (operator === 'In' || operator === 'NotIn') {
    if (values.length === 0)
      field.at('values').required("must be at least one value when `operator` is 'In' or 'NotIn' for scope selector")
  } else if (operator === 'Exists' || operator === 'DoesNotExist') {
    if (values.length > 0)
      field
        .at('values')
        .invalid(values, "must be no value when `operator` is 'Exist' or 'DoesNotExist' for scope selector")
  } else field.at('operator').invalid(operator, 'not a valid selector operator')
}

export function checkScopes(spec: ResourceQuotaSpec, field: Field): void {
  const { scopes = [], scopeSelector = {} } = spec
  const { release } = field
  const problems = scopes.flatMap((scope) =>
    countableIn(scope, release) ? misfits(scope, spec, release) : ['unsupported scope'],
  )
  field.at('scopes').invalid(printedScopes(scopes), [...problems, ...conflicts(scopes)])

  const requirements = scopeSelector.matchExpressions ?? []
  const at = field.at('scopeSelector', 'matchExpressions')
  const shown = printedSelector(scopeSelector)
  for (const requirement of requirements) {
    if (!countableIn(requirement.scopeName, release))
      at.at('scopeName').invalid(requirement.scopeName, 'unsupported scope')
    at.invalid(shown, misfits(requirement.scopeName, spec, release))
    checkOperator(requirement, at)
  }
  at.invalid(printedScopes(spec.scopes), conflicts(requirements.map(({ scopeName }) => scopeName)))
}
