import { dnsSubdomain } from '../../checks/names.ts'
import type { Ingress, IngressLoadBalancerIngress } from '../../schema/generated/types/networking-v1.ts'
import type { Kind, UpdateRules } from '../kind.ts'
import { checkEntryAddress, checkEntryHostname, entryWarnings } from '../shared/load-balancer.ts'
import { checkMetadata, checkMetadataUpdate } from '../shared/metadata.ts'
import { clearStatus, countSpecChange, keepSpec, keepStatus, startGeneration } from '../shared/strategy.ts'
import { checkSpec } from './spec.ts'

const CLASS_ANNOTATION = 'kubernetes.io/ingress.class'

const entryPoints = (ingress: Ingress): IngressLoadBalancerIngress[] => ingress.status.loadBalancer.ingress ?? []

const status: UpdateRules<Ingress> = {
  resetFields: [['spec']],
  prepareUpdate: keepSpec,
  validateUpdate(ingress, old, root) {
    checkMetadataUpdate(ingress.metadata, old.metadata, root.at('metadata'))
    const stored = entryPoints(old).flatMap(({ ip }) => ip ?? [])
    entryPoints(ingress).forEach((entry, index) => {
      const at = root.at('status', 'loadBalancer', 'ingress', index)
      checkEntryAddress(entry, at, stored)
      checkEntryHostname(entry, at)
    })
  },
  warnings: (ingress, _old, { release }) => entryWarnings(entryPoints(ingress), release),
}

export const kind: Kind<Ingress> = {
  storageFolder: 'ingress',
  resetFields: [['status']],
  prepareCreate(ingress) {
    clearStatus(ingress, { loadBalancer: {} })
    startGeneration(ingress)
  },
  prepareUpdate(ingress, old) {
    keepStatus(ingress, old)
    countSpecChange(ingress, old)
  },
  validate({ metadata, spec }, root) {
    checkMetadata(metadata, root.at('metadata'), dnsSubdomain)
    checkSpec(spec, undefined, root.at('spec'))
    const annotated = metadata.annotations?.[CLASS_ANNOTATION]
    if (annotated === undefined || spec.ingressClassName === undefined) return
    const field = root.at('annotations', CLASS_ANNOTATION)
    if (root.release.before(27)) field.invalid(annotated, 'can not be set when the class field is also set')
    else if (annotated !== spec.ingressClassName)
      field.invalid(annotated, 'must match `ingressClassName` when both are specified')
  },
  validateUpdate({ metadata, spec }, old, root) {
    checkMetadata(metadata, root.at('metadata'), dnsSubdomain)
    checkMetadataUpdate(metadata, old.metadata, root.at('metadata'))
    checkSpec(spec, old.spec, root.at('spec'))
  },
  warnings({ metadata, spec }, old, { release }) {
    const usesAnnotation = metadata.annotations?.[CLASS_ANNOTATION] !== undefined && spec.ingressClassName === undefined
    return usesAnnotation && !old && release.since(27)
      ? [`annotation "${CLASS_ANNOTATION}" is deprecated, please use 'spec.ingressClassName' instead`]
      : []
  },
  subresources: { status },
}
