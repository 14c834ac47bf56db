import { bindingKind } from '../shared/admission-policy/binding.ts'
import { checkMutatingOperations } from '../shared/admission-policy/match-resources.ts'

export const kind = bindingKind((spec, field) =>
  checkMutatingOperations(spec.matchResources, field.at('matchResources')),
)
