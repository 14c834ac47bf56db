import type { Field } from '../../../errors/field.ts'
import { dnsSubdomain, labelValue, qualifiedName } from '../../../checks/names.ts'
import { checkOperator, hasBadValue } from '../../../checks/selector.ts'
import type {
  NodeSelector,
  NodeSelectorRequirement,
  NodeSelectorTerm,
} from '../../../schema/generated/types/core-v1.ts'

function checkExpression(
  { key, operator, values = [] }: NodeSelectorRequirement,
  field: Field,
  allowBadValues: boolean,
): void {
  const at = field.at('values')
  if (operator !== 'Gt' && operator !== 'Lt') checkOperator({ operator, values }, field)
  else if (values.length !== 1) at.required("must be specified single value when `operator` is 'Lt' or 'Gt'")
  field.at('key').invalid(key, qualifiedName(key, field.release))
  if (!allowBadValues && field.release.since(33))
    values.forEach((value, index) => at.at(index).invalid(value, labelValue(value, at.release)))
}

function checkFieldMatch({ key, operator, values = [] }: NodeSelectorRequirement, field: Field): void {
  if (operator !== 'In' && operator !== 'NotIn') field.at('operator').invalid(operator, 'not a valid selector operator')
  else if (values.length !== 1)
    field.at('values').required("must be only one value when `operator` is 'In' or 'NotIn' for node field selector")
  if (key !== 'metadata.name') field.at('key').invalid(key, 'not a valid field selector key')
  else values.forEach((value, index) => field.at('values', index).invalid(value, dnsSubdomain(value, field.release)))
}

export function checkNodeSelectorTerm(term: NodeSelectorTerm, field: Field, allowBadValues: boolean): void {
  term.matchExpressions?.forEach((expression, index) =>
    checkExpression(expression, field.at('matchExpressions', index), allowBadValues),
  )
  term.matchFields?.forEach((match, index) => checkFieldMatch(match, field.at('matchFields', index)))
}

/** Malformed label values stay allowed if `old` has one. */
export function checkNodeSelector(
  { nodeSelectorTerms: terms = [] }: NodeSelector,
  old: NodeSelector | undefined,
  field: Field,
): void {
  if (terms.length === 0) field.at('nodeSelectorTerms').required('must have at least one node selector term')
  const allowBadValues = old?.nodeSelectorTerms?.some(hasBadValue) ?? false
  terms.forEach((term, index) => checkNodeSelectorTerm(term, field.at('nodeSelectorTerms', index), allowBadValues))
}
