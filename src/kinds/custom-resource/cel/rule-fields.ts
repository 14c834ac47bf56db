// The checks of a rule that need no compiler.
import { checkChoice } from '../../../checks/common.ts'
import { Printed } from '../../../errors/field-error.ts'
import type { Field } from '../../../errors/field.ts'
import { jsonText, quote } from '../../../values/go-text.ts'
import type { Release } from '../../../releases/release.ts'
import type { ValidationRule } from '../../../schema/generated/types/apiextensions-v1.ts'
import type { Schema } from '../schema.ts'
import { readFieldPath } from './field-path.ts'
import { trim } from '../../../cel/index.ts'

const REASONS = ['FieldValueDuplicate', 'FieldValueForbidden', 'FieldValueInvalid', 'FieldValueRequired']

const hasLineBreak = (text: string): boolean => /[\n\r]/.test(text)
const isBlank = (text: string): boolean => text !== '' && trim(text) === ''

export function checkRuleFields(validation: ValidationRule, schema: Schema, field: Field): void {
  const { rule, message = '', messageExpression = '', reason, fieldPath = '' } = validation
  const invalid = (name: 'message' | 'fieldPath', problem: string): void =>
    field.at(name).invalid(validation[name], field.release.since(34) ? problem : `${name} ${problem}`)
  if (trim(rule) === '') field.at('rule').required('rule is not specified')
  else if (isBlank(message)) invalid('message', 'must be non-empty if specified')
  else if (hasLineBreak(trim(message))) invalid('message', 'must not contain line breaks')
  else if (hasLineBreak(trim(rule)) && message === '')
    field.at('message').required('message must be specified if rule contains line breaks')
  if (isBlank(messageExpression))
    field.at('messageExpression').required('messageExpression must be non-empty if specified')
  checkChoice(reason, field.at('reason'), REASONS)
  if (isBlank(fieldPath)) invalid('fieldPath', 'must be non-empty if specified')
  if (hasLineBreak(fieldPath)) invalid('fieldPath', 'must not contain line breaks')
  if (!readFieldPath(fieldPath, schema)) invalid('fieldPath', 'must be a valid path')
}

/** The whole rule, as a compiler's error shows it. */
export function printedRule(validation: ValidationRule, release: Release): Printed {
  const { rule, message = '', messageExpression = '', reason, fieldPath = '', optionalOldSelf } = validation
  const text = (value: string): [string, string] => [value, quote(value)]
  const pointer = <T>(value: T | undefined, type: string): [T | null, string] => [
    value ?? null,
    `(*${type})(${value === undefined ? 'nil' : '0xc000000000'})`,
  ]
  const fields = Object.entries({
    Rule: text(rule),
    Message: text(message),
    MessageExpression: text(messageExpression),
    Reason: pointer(reason, 'apiextensions.FieldValueErrorReason'),
    FieldPath: text(fieldPath),
    OptionalOldSelf: pointer(optionalOldSelf, 'bool'),
  }).slice(0, release.since(29) ? undefined : 2)
  return new Printed(
    `{${fields.map(([name, [value]]) => `"${name}":${jsonText(value)}`).join(',')}}`,
    `apiextensions.ValidationRule{${fields.map(([name, [, syntax]]) => `${name}:${syntax}`).join(', ')}}`,
  )
}
