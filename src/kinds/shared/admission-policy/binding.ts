// What the two kinds of binding share.
import { checkRequiredName } from '../../../checks/common.ts'
import { dnsSubdomain } from '../../../checks/names.ts'
import type { Field } from '../../../errors/field.ts'
import type { Kind } from '../../kind.ts'
import { checkBasicMetadata } from '../metadata.ts'
import { countSpecChange, startGeneration } from '../strategy.ts'
import { checkMatchResources, defaultMatchResources } from './match-resources.ts'
import { checkParamRef } from './params.ts'
import { checkReservedName, reservedNameWarnings } from './reserved-name.ts'
import type { Binding } from './types.ts'

/** `checkOwnFields` comes after the checks that both kinds have. */
export function bindingKind(checkOwnFields: (spec: Binding['spec'], field: Field) => void): Kind<Binding> {
  function validate({ metadata, spec }: Binding, root: Field): void {
    const field = root.at('spec')
    checkBasicMetadata(metadata, root.at('metadata'), dnsSubdomain)
    checkRequiredName(spec.policyName, field.at('policyName'), dnsSubdomain)
    if (spec.paramRef) checkParamRef(spec.paramRef, field.at('paramRef'))
    checkMatchResources(spec.matchResources, field.at('matchResources'))
    checkOwnFields(spec, field)
  }
  return {
    needsResourceVersion: true,
    defaults: ({ spec }) => defaultMatchResources(spec.matchResources),
    prepareCreate: startGeneration,
    prepareUpdate: countSpecChange,
    validate(binding, root) {
      validate(binding, root)
      checkReservedName(binding, root)
    },
    validateUpdate: (binding, _old, root) => validate(binding, root),
    warnings: reservedNameWarnings,
  }
}
