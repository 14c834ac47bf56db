// The features that a kubelet declares in its Node's status.
import { lengthProblems } from '../../checks/names.ts'
import type { Field } from '../../errors/field.ts'
import { quote } from '../../values/go-text.ts'

const FEATURE_NAME = /^[A-Z][a-zA-Z0-9]*(\/[a-zA-Z][a-zA-Z0-9]*)*$/
const FORMAT =
  "must start with an UpperCamelCase segment, with subsequent segments separated by '/' (e.g., MyFeature or MyFeature/mySubFeature), and contain only alphanumeric characters and slashes"

export function checkDeclaredFeatures(names: string[], field: Field): void {
  names.forEach((name, index) => {
    const at = field.at(index)
    const problem = lengthProblems(name, 253)[0] ?? (FEATURE_NAME.test(name) ? undefined : FORMAT)
    if (problem) at.invalid(name, `invalid feature name ${quote(name)}: ${problem}`)
    const previous = names[index - 1]
    if (name === previous) at.duplicate(name)
    else if (previous !== undefined && name < previous) at.invalid(name, 'list must be sorted alphabetically')
  })
}
