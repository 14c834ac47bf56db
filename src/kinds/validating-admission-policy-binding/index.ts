import { typed } from '../../errors/field-error.ts'
import type { Field } from '../../errors/field.ts'
import { isRepeat } from '../../values/lists.ts'
import { bindingKind } from '../shared/admission-policy/binding.ts'

function checkActions(actions: string[], field: Field): void {
  const seen = new Set<string>()
  actions.forEach((action, index) => {
    field.at(index).oneOf(action, ['Audit', 'Deny', 'Warn'])
    if (isRepeat(seen, action)) field.at(index).duplicate(action)
  })
  if (seen.has('Deny') && seen.has('Warn'))
    field.invalid(
      typed(actions, '[]admissionregistration.ValidationAction'),
      'must not contain both Deny and Warn (repeating the same validation failure information in the API response and headers serves no purpose)',
    )
  if (actions.length === 0) field.required('at least one validation action is required')
}

export const kind = bindingKind(({ validationActions = [] }, field) =>
  checkActions(validationActions, field.at('validationActions')),
)
