// Loads the type definitions that one release has in one part of generated/.
import { minorOf, NEWEST_COMPARED } from '../releases/versions.ts'
import type { GroupDefinitions, Part } from './definition.ts'
import { PARTS } from './generated/groups.ts'
import { changedType, OLDEST_RECENT } from './stored.ts'

const NEWEST = minorOf(NEWEST_COMPARED)

function partNamed(name: string): Part {
  const part = PARTS[name]
  if (!part) throw new Error(`no API group is named ${name}`)
  return part
}

/** All the parts that a group's types need. */
export const partsFor = (group: string): string[] => [group, ...(partNamed(group).needs ?? []), 'meta']

export async function definitionsOf(part: string, minor: number): Promise<GroupDefinitions> {
  const { recent, older, newer } = partNamed(part)
  const further = minor > NEWEST ? newer : minor < OLDEST_RECENT ? older : undefined
  const files = await Promise.all([recent(), further?.()])
  const distance = (release: string): number => Math.abs(minorOf(release) - NEWEST)
  const isOnTheWay = (other: number): boolean => Math.min(minor, NEWEST) <= other && other <= Math.max(minor, NEWEST)
  const steps = files
    .flatMap((file) => Object.entries(file?.default ?? {}))
    .filter(([release]) => isOnTheWay(minorOf(release)))
    .sort(([one], [other]) => distance(one) - distance(other))
  const definitions: GroupDefinitions = {}
  for (const [name, change] of steps.flatMap(([, changes]) => Object.entries(changes))) {
    const type = changedType(definitions[name], change)
    if (type === undefined) delete definitions[name]
    else definitions[name] = type
  }
  return definitions
}
