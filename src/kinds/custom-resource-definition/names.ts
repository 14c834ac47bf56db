// A CRD's names: their form, and which of them its group has free.
import { aggregate } from '../../errors/field-error.ts'
import type { Field } from '../../errors/field.ts'
import { quote } from '../../values/go-text.ts'
import { dns1035Label } from '../../checks/names.ts'
import type { CustomResourceDefinitionNames as Names } from '../../schema/generated/types/apiextensions-v1.ts'
import { kindProblems } from '../custom-resource/embedded.ts'
import type { Definition } from './layouts.ts'

export function checkLabel(name: string, field: Field): void {
  const problems = dns1035Label(name, field.release)
  if (problems.length > 0) field.invalid(name, problems.join(','))
}

export function checkNames(names: Names, field: Field): void {
  for (const part of ['plural', 'singular'] as const) if (names[part]) checkLabel(names[part], field.at(part))
  for (const part of ['kind', 'listKind'] as const)
    if (names[part]) field.at(part).invalid(names[part], kindProblems(names[part], field.release))
  names.shortNames?.forEach((name, at) => checkLabel(name, field.at('shortNames', at)))
  if (names.kind && names.kind === names.listKind)
    field.at('listKind').invalid(names.listKind, 'kind and listKind may not be the same')
  names.categories?.forEach((name, at) => checkLabel(name, field.at('categories', at)))
}

export interface Acceptance {
  names: Names
  /** The last that was found. */
  conflict?: { reason: string; message: string }
}

/** A name that another CRD of the group holds stays as it was. */
export function acceptNames({ spec, status }: Definition, others: Definition[]): Acceptance {
  const held = others.map((other) => other.status.acceptedNames)
  const resources = held.flatMap(({ plural, singular, shortNames = [] }) => [plural, singular, ...shortNames])
  const kinds = held.flatMap(({ kind, listKind }) => [kind, listKind])
  const acceptance: Acceptance = { names: { ...status.acceptedNames, categories: spec.names.categories } }
  for (const part of ['plural', 'singular', 'shortNames', 'kind', 'listKind'] as const) {
    const taken = part === 'kind' || part === 'listKind' ? kinds : resources
    const own = [status.acceptedNames[part] ?? []].flat()
    const clashes = [spec.names[part] ?? []].flat().filter((name) => !own.includes(name) && taken.includes(name))
    if (clashes.length === 0) Object.assign(acceptance.names, { [part]: spec.names[part] })
    else
      acceptance.conflict = {
        reason: `${part.charAt(0).toUpperCase()}${part.slice(1)}Conflict`,
        message: aggregate(clashes.map((name) => `${quote(name)} is already in use`)),
      }
  }
  return acceptance
}
