import type { Pod } from '../../schema/generated/types/core-v1.ts'
import type { Kind } from '../kind.ts'
import { createWarnings, prepareCreate } from './create.ts'
import { defaultPod } from './defaults.ts'
import { beforeDelete } from './deletion.ts'
import { ephemeralContainers } from './ephemeral-containers.ts'
import { resize } from './resize.ts'
import { status } from './status.ts'
import { prepareUpdate, validateUpdate } from './update.ts'
import { validate } from './validate.ts'

export const kind: Kind<Pod> = {
  resetFields: [['status']],
  defaults: defaultPod,
  prepareCreate,
  prepareUpdate,
  validate,
  validateUpdate,
  warnings: (pod, old, context) => (old ? [] : createWarnings(pod, context)),
  beforeDelete,
  subresources: { status, resize, ephemeralcontainers: ephemeralContainers },
}
