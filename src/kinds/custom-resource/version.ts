// One version of a CRD, with all that the parts of its resource need.
import type { Release } from '../../releases/release.ts'
import type {
  CustomResourceDefinition,
  CustomResourceDefinitionVersion,
  CustomResourceSubresources,
} from '../../schema/generated/types/apiextensions-v1.ts'
import type { Shape } from '../../schema/shape.ts'
import type { Evaluators } from './evaluators.ts'
import type { Schema } from './schema.ts'

export interface Version {
  definition: CustomResourceDefinition
  apiVersion: string
  kind: string
  /** A CRD that was made as v1beta1 may have none. */
  schema: Schema | undefined
  subresources: CustomResourceSubresources
  prunes: boolean
  release: Release
  metadataShape: Shape
  evaluators: Evaluators
}

export const hasCondition = ({ status }: CustomResourceDefinition, type: string): boolean =>
  status.conditions?.some((condition) => condition.type === type && condition.status === 'True') ?? false

const STAGES = ['alpha', 'beta', undefined]

/** Positive if `one` is the later: v2 after v1 after v2beta1, and all of those after a name of any other form. */
function compareVersions(one: string, other: string): number {
  const [left, right] = [one, other].map((name) => /^v(\d+)(?:(alpha|beta)(\d+))?$/.exec(name))
  if (!left || !right) return left ? 1 : right ? -1 : one < other ? 1 : -1
  return (
    STAGES.indexOf(left[2]) - STAGES.indexOf(right[2]) ||
    Number(left[1]) - Number(right[1]) ||
    Number(left[3] ?? 0) - Number(right[3] ?? 0)
  )
}

export function deprecationOf(
  { name, deprecated, deprecationWarning }: CustomResourceDefinitionVersion,
  { spec: { group, names, versions = [] } }: CustomResourceDefinition,
): string | undefined {
  if (!deprecated) return undefined
  const successor = versions
    .filter((other) => other.served && !other.deprecated && compareVersions(other.name, name) > 0)
    .map((other) => other.name)
    .sort(compareVersions)
    .at(-1)
  const advice = successor ? `; use ${group}/${successor} ${names.kind}` : ''
  return deprecationWarning ?? `${group}/${name} ${names.kind} is deprecated${advice}`
}
