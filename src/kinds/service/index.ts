import type { Service } from '../../schema/generated/types/core-v1.ts'
import type { Kind } from '../kind.ts'
import { clearStatus, keepStatus } from '../shared/strategy.ts'
import { allocate } from './allocate.ts'
import { dropDisabledFields, dropForNewType } from './carry-over.ts'
import { impliedSettings, initial } from './cluster-settings.ts'
import { afterRead, defaults } from './defaults.ts'
import { claims } from './pool.ts'
import { status } from './status.ts'
import { validatesBeforeAllocating } from './traits.ts'
import { validate, validateUpdate } from './validate.ts'
import { warnings } from './warnings.ts'

export const kind: Kind<Service> = {
  createOnUpdate: true,
  allocatesFirst: validatesBeforeAllocating,
  storageFolder: 'services/specs',
  resetFields: [['status']],
  initial,
  defaults,
  allocate,
  prepareCreate(service, { release }) {
    clearStatus(service, { loadBalancer: {} })
    dropDisabledFields(service, undefined, release)
  },
  prepareUpdate(service, old, { release }) {
    keepStatus(service, old)
    dropDisabledFields(service, old, release)
    dropForNewType(service, old.spec, release)
  },
  validate,
  validateUpdate,
  warnings: (service, _old, { release }) => warnings(service, release),
  beforeDelete({ metadata }, context) {
    if (metadata.finalizers?.length && context.release.before(23))
      context.caveat(
        "This release frees the Service's address and ports at once. Here they stay taken until it is gone.",
      )
  },
  claims,
  impliedSettings,
  afterRead,
  subresources: { status },
}
