import { checkImmutable } from '../../checks/common.ts'
import type { Field } from '../../errors/field.ts'
import { jsonText } from '../../values/go-text.ts'
import { checkLabels } from '../../checks/labels.ts'
import { repeatsIn } from '../../values/lists.ts'
import { dnsLabel, dnsSubdomain } from '../../checks/names.ts'
import type { Overhead, RuntimeClass, Scheduling } from '../../schema/generated/types/node-v1.ts'
import type { Kind } from '../kind.ts'
import { checkBasicMetadata, checkBasicMetadataUpdate } from '../shared/metadata.ts'
import { nodeLabelAdvice } from '../shared/pod-spec/node-labels.ts'
import { checkResources } from '../shared/pod-spec/resources.ts'
import { checkTolerations } from '../shared/pod-spec/tolerations.ts'

/** The overhead is checked as the limits of a container that stands in no Pod. */
function checkOverhead({ podFixed }: Overhead, field: Field): void {
  checkResources({ limits: podFixed }, field, { spec: {}, old: undefined, pod: undefined, volumes: new Map() })
}

function checkScheduling({ nodeSelector, tolerations = [] }: Scheduling, field: Field): void {
  checkLabels(nodeSelector, field.at('nodeSelector'))
  const list = field.at('tolerations')
  // Older servers name the list twice in a path.
  checkTolerations(tolerations, field.release.since(35) ? list : list.alias('tolerations'))
  const timeless = tolerations.map(({ key, operator, value, effect }) =>
    jsonText([key, operator, value, effect].map((part) => part ?? '')),
  )
  for (const index of repeatsIn(timeless)) list.at(index).duplicate(tolerations[index])
}

function validate({ metadata, handler, overhead, scheduling }: RuntimeClass, root: Field): void {
  checkBasicMetadata(metadata, root.at('metadata'), dnsSubdomain)
  if (!handler && root.release.since(36)) root.at('handler').required()
  else root.at('handler').invalid(handler, dnsLabel(handler, root.release))
  if (overhead) checkOverhead(overhead, root.at('overhead'))
  if (scheduling) checkScheduling(scheduling, root.at('scheduling'))
}

export const kind: Kind<RuntimeClass> = {
  createOnUpdate: true,
  needsResourceVersion: true,
  validate,
  validateUpdate(runtimeClass, old, root) {
    validate(runtimeClass, root)
    checkBasicMetadataUpdate(runtimeClass.metadata, old.metadata, root.at('metadata'))
    checkImmutable(runtimeClass.handler, old.handler, root.at('handler'))
  },
  warnings: ({ scheduling }, _old, { release }) =>
    Object.keys(scheduling?.nodeSelector ?? {}).flatMap((key) => {
      const advice = nodeLabelAdvice(key, release)
      return advice ? [`scheduling.nodeSelector: ${advice}`] : []
    }),
}
