// Parts the types into the files that load together: one for each API group, and one for what workloads hold of the core group.
import { parseField, type TypeDefinition } from '../../../src/schema/definition.ts'
import type { Groups } from './definitions.ts'

const WORKLOAD_GROUPS = ['apps', 'batch']
const WORKLOAD_PART = 'core-workloads'

/** The named types that a type holds itself, each as `group:v1.Name`. */
function typesIn(definition: TypeDefinition, group: string): string[] {
  const held = typeof definition === 'string' ? [definition] : Object.values(definition.fields)
  return held
    .map((field) => parseField(field).type.replace(/^.*[*\]]/, ''))
    .filter((type) => type.includes('.'))
    .map((type) => (type.includes(':') ? type : `${group}:${type}`))
}

/** The given types and all that they lead to, in any of the releases. */
function reachedFrom(start: string[], releases: Groups[]): Set<string> {
  const reached = new Set(start)
  // A Set's iterator also visits what is added on the way.
  for (const type of reached) {
    const [group = '', name = ''] = type.split(':')
    for (const definition of releases.flatMap((groups) => groups[group]?.[name] ?? []))
      for (const held of typesIn(definition, group)) reached.add(held)
  }
  return reached
}

export interface PlannedPart {
  group: string
  /** Its types in any release. */
  names: string[]
  needs: string[]
}

/** By the part's name. */
export function planParts(releases: Groups[]): Record<string, PlannedPart> {
  const typesOf = (group: string): string[] =>
    releases.flatMap((groups) => Object.keys(groups[group] ?? {})).map((name) => `${group}:${name}`)
  const ofWorkloads = reachedFrom(WORKLOAD_GROUPS.flatMap(typesOf), releases)
  const partOf = (type: string): string =>
    type.startsWith('core:') && ofWorkloads.has(type) ? WORKLOAD_PART : type.slice(0, type.indexOf(':'))
  const plan = (part: string): PlannedPart => {
    const group = part === WORKLOAD_PART ? 'core' : part
    const types = [...new Set(typesOf(group))].filter((type) => partOf(type) === part)
    const reached = new Set([...reachedFrom(types, releases)].map(partOf))
    return {
      group,
      names: types.map((type) => type.slice(group.length + 1)),
      needs: [...reached].filter((other) => other !== part && other !== 'meta').sort(),
    }
  }
  const parts = [...new Set(releases.flatMap(Object.keys)), WORKLOAD_PART].sort()
  return Object.fromEntries(parts.map((part) => [part, plan(part)]))
}
