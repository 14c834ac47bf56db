// The checks of a policy's `paramKind` and a binding's `paramRef`.
import { checkRequiredChoice } from '../../../checks/common.ts'
import { dns1035Label, dnsSubdomain, pathSegment } from '../../../checks/names.ts'
import { checkSelector } from '../../../checks/selector.ts'
import type { Field } from '../../../errors/field.ts'
import type { ParamKind, ParamRef } from '../../../schema/generated/types/admissionregistration-v1.ts'
import { groupOf, versionOf } from '../../../schema/resources.ts'

const EXCLUSIVE = 'name and selector are mutually exclusive'

function checkApiVersion(apiVersion: string, field: Field): void {
  if (!apiVersion) return field.required()
  if (apiVersion.split('/').length > 2)
    return field.invalid(apiVersion, `unexpected GroupVersion string: ${apiVersion}`)
  const group = groupOf(apiVersion)
  const groupProblems = group ? dnsSubdomain(group, field.release) : []
  if (groupProblems.length > 0) field.invalid(group, groupProblems.join(','))
  const version = versionOf(apiVersion)
  if (!version) return field.invalid(apiVersion, 'version must be specified')
  const versionProblems = dns1035Label(version, field.release)
  if (versionProblems.length > 0) field.invalid(version, versionProblems.join(','))
}

export function checkParamKind({ apiVersion = '', kind }: ParamKind, field: Field): void {
  checkApiVersion(apiVersion, field.at('apiVersion'))
  if (!kind) return field.at('kind').required()
  const problems = dns1035Label(kind.toLowerCase(), field.release)
  if (problems.length > 0)
    field.at('kind').invalid(kind, `may have mixed case, but should otherwise match: ${problems.join(',')}`)
}

export function checkParamRef({ name, selector, parameterNotFoundAction }: ParamRef, field: Field): void {
  if (name) field.at('name').invalid(name, pathSegment(name))
  if (name && selector) field.at('name').forbidden(EXCLUSIVE)
  checkSelector(selector, field.at('selector'))
  if (name && selector) field.at('selector').forbidden(EXCLUSIVE)
  if (!name && !selector) field.required('one of name or selector must be specified')
  checkRequiredChoice(parameterNotFoundAction, field.at('parameterNotFoundAction'), ['Deny', 'Allow'])
}
