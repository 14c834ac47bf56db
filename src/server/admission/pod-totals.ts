import { containerTotals, type ResourceList } from '../../kinds/pod-spec/resources.ts'
import type { PodSpec } from '../../schema/generated/types/core-v1.ts'

/** What a Pod asks for as a whole. An amount at the Pod's level stands in for its containers'. */
export const podTotal = (spec: PodSpec, side: 'requests' | 'limits'): ResourceList =>
  Object.assign(containerTotals(spec, side), spec.resources?.[side])
