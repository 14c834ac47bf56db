import type { Field } from '../../errors/field.ts'
import { ANNOTATIONS_LIMIT, annotationsSize } from '../../checks/labels.ts'

const MOST_PARAMETERS = 512

export function checkParameters(parameters: Record<string, string>, field: Field): void {
  if (Object.keys(parameters).length > MOST_PARAMETERS) return field.tooLong(MOST_PARAMETERS)
  if (parameters[''] !== undefined) field.invalid('', 'field can not be empty.')
  if (annotationsSize(parameters) > ANNOTATIONS_LIMIT) field.tooLong(ANNOTATIONS_LIMIT)
}
