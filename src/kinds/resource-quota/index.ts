import type { Field } from '../../errors/field.ts'
import { equal } from '../../values/json.ts'
import { dnsSubdomain } from '../../checks/names.ts'

import type { ResourceQuota, ResourceQuotaSpec, ResourceQuotaStatus } from '../../schema/generated/types/core-v1.ts'
import { compareQuantities } from '../../values/quantity.ts'
import type { Kind } from '../kind.ts'
import { checkMetadata, checkMetadataUpdate } from '../shared/metadata.ts'
import { statusRules } from '../shared/preparation.ts'
import { roundResourceList } from '../shared/resource-list.ts'
import { checkAmount, checkResourceName, isCpuOrMemory, printedName } from '../shared/resource-names.ts'
import { clearStatus, keepStatus } from '../shared/strategy.ts'
import { checkScopes, isStandardForQuota, printedScopes } from './scopes.ts'

type Amounts = Record<string, string> | undefined

function checkAmounts(amounts: Amounts, stored: Amounts, field: Field): void {
  for (const [name, amount] of Object.entries(amounts ?? {})) {
    const at = field.key(name)
    checkResourceName(name, at)
    if (!name.includes('/') && !isStandardForQuota(name))
      at.invalid(printedName(name, field), 'must be a standard resource for quota')
    if (field.release.before(38) || stored?.[name] !== amount) checkAmount(name, amount, at)
  }
}

function checkSpec(spec: ResourceQuotaSpec, old: ResourceQuotaSpec | undefined, field: Field): void {
  checkAmounts(spec.hard, old?.hard, field.at('hard'))
  checkScopes(spec, field)
}

function checkStatus({ hard, used }: ResourceQuotaStatus, old: ResourceQuotaStatus, field: Field): void {
  checkAmounts(hard, old.hard, field.at('hard'))
  checkAmounts(used, old.used, field.at('used'))
}

/** A quota whose requests may exceed its limits can never be used up. `cpu` alone means `requests.cpu`. */
function requestWarnings({ hard = {} }: ResourceQuotaSpec): string[] {
  return ['cpu', 'memory', 'storage', 'ephemeral-storage'].flatMap((resource) => {
    const isShort = hard[`requests.${resource}`] === undefined && isCpuOrMemory(resource)
    const name = isShort ? resource : `requests.${resource}`
    const request = hard[name]
    const limit = hard[`limits.${resource}`]
    if (request === undefined || limit === undefined || compareQuantities(request, limit) <= 0) return []
    return [`ResourceQuota ${name} (${request}) should be less than limits.${resource} (${limit})`]
  })
}

const scopeSet = ({ scopes }: ResourceQuotaSpec): string[] => [...new Set(scopes)].sort()

export const kind: Kind<ResourceQuota> = {
  resetFields: [['status']],
  defaults: (quota) => [quota.spec.hard, quota.status.hard, quota.status.used].forEach(roundResourceList),
  prepareCreate: (quota) => clearStatus(quota, {}),
  prepareUpdate: keepStatus,
  validate({ metadata, spec }, root) {
    checkMetadata(metadata, root.at('metadata'), dnsSubdomain)
    checkSpec(spec, undefined, root.at('spec'))
  },
  validateUpdate({ metadata, spec }, old, root) {
    checkMetadataUpdate(metadata, old.metadata, root.at('metadata'))
    checkSpec(spec, old.spec, root.at('spec'))
    if (!equal(scopeSet(spec), scopeSet(old.spec)))
      root.at('spec', 'scopes').invalid(printedScopes(spec.scopes), 'field is immutable')
  },
  warnings: ({ spec }, old, { release }) => (!old && release.since(35) ? requestWarnings(spec) : []),
  subresources: { status: statusRules(({ status }, old, field) => checkStatus(status, old.status, field)) },
}
