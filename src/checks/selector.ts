// Label selectors: their validation, their text, and what they match.
import { Printed } from '../errors/field-error.ts'
import type { Field } from '../errors/field.ts'
import { jsonText, syntaxText } from '../values/go-text.ts'
import { compareText, isEmpty, own } from '../values/json.ts'
import { checkLabels, type Labels } from './labels.ts'
import { isLabelValue, labelValue, qualifiedName } from './names.ts'

export type Requirement = { key: string; operator: string; values?: string[] }
export type Selector = { matchLabels?: Labels; matchExpressions?: Requirement[] }

export function checkOperator({ operator, values = [] }: Omit<Requirement, 'key'>, field: Field): void {
  if (operator === 'In' || operator === 'NotIn') {
    if (values.length === 0) field.at('values').required("must be specified when `operator` is 'In' or 'NotIn'")
  } else if (operator === 'Exists' || operator === 'DoesNotExist') {
    if (values.length > 0)
      field.at('values').forbidden("may not be specified when `operator` is 'Exists' or 'DoesNotExist'")
  } else field.at('operator').invalid(operator, 'not a valid selector operator')
}

/** Whether a label selector, or a node selector's term, has an expression with a malformed label value. */
export const hasBadValue = (selector: Selector | undefined): boolean =>
  (selector?.matchExpressions ?? []).some(({ values = [] }) => values.some((value) => !isLabelValue(value)))

/** `allowBadValues` is for an object whose stored selector already has a malformed value. */
export function checkSelector(selector: Selector | undefined, field: Field, allowBadValues = false): void {
  checkLabels(selector?.matchLabels, field.at('matchLabels'))
  selector?.matchExpressions?.forEach(({ key, operator, values = [] }, index) => {
    const at = field.at('matchExpressions', index)
    checkOperator({ operator, values }, at)
    at.at('key').invalid(key, qualifiedName(key, field.release))
    if (allowBadValues || field.release.before(26)) return
    values.forEach((value, position) => at.at('values', position).invalid(value, labelValue(value, at.release)))
  })
}

/** Whether the server can turn the selector into a query at all. */
export function isUsable(selector: Selector | undefined, field: Field): boolean {
  const aside = field.aside()
  checkSelector(selector, aside)
  return aside.errors.length === 0 && !hasBadValue(selector)
}

export const selectsEverything = (selector: Selector): boolean =>
  isEmpty(selector.matchLabels) && isEmpty(selector.matchExpressions)

/** An absent selector matches nothing, and an empty one matches everything. */
export function matches(selector: Selector | undefined, labels: Labels | undefined): boolean {
  if (!selector) return false
  const holds = ({ key, operator, values = [] }: Requirement): boolean => {
    const value = own(labels, key)
    if (operator === 'Exists') return value !== undefined
    if (operator === 'DoesNotExist') return value === undefined
    const isListed = value !== undefined && values.includes(value)
    return operator === 'In' ? isListed : !isListed
  }
  return (
    Object.entries(selector.matchLabels ?? {}).every(([key, value]) => own(labels, key) === value) &&
    (selector.matchExpressions ?? []).every(holds)
  )
}

/** `app=web,tier in (a,b)` */
export function selectorText(selector: Selector | undefined): string {
  const equalities = Object.entries(selector?.matchLabels ?? {}).map(([key, value]) => ({
    key,
    text: `${key}=${value}`,
  }))
  const expressions = (selector?.matchExpressions ?? []).map(({ key, operator, values = [] }) => {
    if (operator === 'Exists') return { key, text: key }
    if (operator === 'DoesNotExist') return { key, text: `!${key}` }
    return { key, text: `${key} ${operator.toLowerCase()} (${values.toSorted().join(',')})` }
  })
  return [...equalities, ...expressions]
    .sort((a, b) => compareText(a.key, b.key))
    .map(({ text }) => text)
    .join(',')
}

/** A selector as an error's value. */
export function printedSelector(selector: Selector | undefined): Printed | undefined {
  if (!selector) return undefined
  const { matchLabels, matchExpressions } = selector
  const parts: string[] = []
  if (!isEmpty(matchLabels)) parts.push(`"matchLabels":${jsonText(matchLabels)}`)
  if (matchExpressions?.length) {
    const written = matchExpressions.map(({ values, ...rest }) => ({
      ...rest,
      values: isEmpty(values) ? undefined : values,
    }))
    parts.push(`"matchExpressions":${jsonText(written)}`)
  }
  const requirements = matchExpressions?.map(
    ({ key, operator, values }) =>
      `v1.LabelSelectorRequirement{Key:${syntaxText(key)}, Operator:${syntaxText(operator)}, Values:${syntaxText(values, '[]string')}}`,
  )
  const expressions = `[]v1.LabelSelectorRequirement${requirements ? `{${requirements.join(', ')}}` : '(nil)'}`
  return new Printed(
    `{${parts.join(',')}}`,
    `v1.LabelSelector{MatchLabels:${syntaxText(matchLabels, 'map[string]string')}, MatchExpressions:${expressions}}`,
  )
}
