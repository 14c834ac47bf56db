import type { Resource, Kind, KubeObject } from '../../kind.ts'
import type { JsonObject } from '../../../values/json.ts'
import { decode } from '../../../schema/decode.ts'
import { clearStatus, keepSpec, keepStatus } from '../strategy.ts'

/** The rules for a kind whose own rules aren't modelled: only that a status subresource keeps status and spec apart. */
export function schemaOnly({
  shape,
  subresources,
}: Pick<Resource, 'shape' | 'subresources'>): Kind<KubeObject & JsonObject> {
  const status = shape.form === 'object' ? shape.fields.get('status') : undefined
  if (!status || !subresources.includes('status')) return {}
  return {
    resetFields: [['status']],
    prepareCreate: (object) => clearStatus(object, status.pointer ? undefined : decode({}, status.shape).value),
    prepareUpdate: keepStatus,
    subresources: { status: { resetFields: [['spec']], prepareUpdate: keepSpec } },
  }
}
