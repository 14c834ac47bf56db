import { checkChoice, checkDomainPath, checkImmutable } from '../../checks/common.ts'
import type { Field } from '../../errors/field.ts'
import { dnsLabel, dnsSubdomain } from '../../checks/names.ts'
import { setDefault } from '../../provenance/reasons.ts'
import type {
  IngressClass,
  IngressClassParametersReference,
  IngressClassSpec,
} from '../../schema/generated/types/networking-v1.ts'
import { checkReference } from '../ingress/reference.ts'
import type { Kind } from '../kind.ts'
import { checkMetadata, checkMetadataUpdate } from '../shared/metadata.ts'
import { countSpecChange, startGeneration } from '../shared/strategy.ts'

function checkParameters(parameters: IngressClassParametersReference, field: Field): void {
  const { scope, namespace } = parameters
  const at = field.at('namespace')
  checkReference(parameters, field)
  checkChoice(scope, field.at('scope'), ['Cluster', 'Namespace'])
  const why = `\`parameters.scope\` is set to '${scope}'`
  if (scope === 'Cluster' && namespace !== undefined) at.forbidden(why)
  if (scope !== 'Namespace') return
  if (namespace === undefined) at.required(why)
  else at.invalid(namespace, dnsLabel(namespace, field.release))
}

function checkSpec({ controller, parameters }: IngressClassSpec, field: Field): void {
  checkDomainPath(controller, field.at('controller'), 250)
  if (parameters) checkParameters(parameters, field.at('parameters'))
}

export const kind: Kind<IngressClass> = {
  defaults({ spec: { parameters } }, release) {
    if (parameters && release.enabled('IngressClassNamespacedParams')) setDefault(parameters, 'scope', 'Cluster')
  },
  prepareCreate: startGeneration,
  prepareUpdate: countSpecChange,
  validate({ metadata, spec }, root) {
    checkMetadata(metadata, root.at('metadata'), dnsSubdomain)
    checkSpec(spec, root.at('spec'))
  },
  validateUpdate({ metadata, spec }, old, root) {
    checkMetadata(metadata, root.at('metadata'), dnsSubdomain)
    checkMetadataUpdate(metadata, old.metadata, root.at('metadata'))
    checkImmutable(spec.controller ?? '', old.spec.controller ?? '', root.at('spec', 'controller'))
    checkSpec(spec, root.at('spec'))
  },
}
