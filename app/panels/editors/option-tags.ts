import { STEP_OPTIONS, takesOption, type Step, type StepOption } from '../../../src/workbench/light.ts'

/** The options that are set and in force, so that none hides behind the button. */
export function optionTags(step: Step): string[] {
  const { validate = 'strict', target } = step
  const tags: Partial<Record<StepOption, string | false | undefined>> = {
    subresource: step.subresource,
    fieldManager: step.fieldManager && `by ${step.fieldManager}`,
    force: step.force && 'force',
    prune: step.prune && 'prune',
    validate: validate !== 'strict' && `validate=${validate}`,
    helmRelease: step.helmRelease && `release ${step.helmRelease}`,
    // A target's own namespace wins, and the target's picker shows it.
    namespace: step.namespace && !(takesOption(step.verb, 'target') && target?.namespace) && `in ${step.namespace}`,
    as: step.as && `as ${step.as}`,
    flags: step.flags?.join(' '),
  }
  return [
    ...STEP_OPTIONS.map((option) => takesOption(step.verb, option) && tags[option]),
    step.kubernetes && `upgrade to ${step.kubernetes}`,
    step.featureGates && 'gates change',
  ].flatMap((tag) => tag || [])
}
