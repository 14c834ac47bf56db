// `x-kubernetes-validations`: the checks of a CRD's rules, and their evaluation on its objects.
export { checkRules, type DefinitionCheck } from './definition.ts'
export type { Validation } from './run-rules.ts'
export { compileRules, type RuleValidator } from './validate.ts'
