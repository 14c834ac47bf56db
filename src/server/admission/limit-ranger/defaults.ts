import { emptyMap, sortedKeys } from '../../../values/json.ts'
import { change, setDefault } from '../../../provenance/reasons.ts'
import type { ResourceList } from '../../../kinds/shared/resource-list.ts'
import type { Container, LimitRange, Pod } from '../../../schema/generated/types/core-v1.ts'

const SOURCES = { requests: 'defaultRequest', limits: 'default' } as const

/** Returns a note on each side that it added to. */
function fillContainer({ name, resources }: Container, noun: string, range: LimitRange): string[] {
  const items = range.spec.limits?.filter(({ type }) => type === 'Container') ?? []
  return (['requests', 'limits'] as const).flatMap((side) => {
    const defaults: ResourceList = Object.assign(emptyMap(), ...items.map((item) => item[SOURCES[side]]))
    const missing = sortedKeys(defaults).filter((resource) => resources[side]?.[resource] === undefined)
    const reason = `The container sets none, so it gets the ${SOURCES[side]} of the LimitRange ${range.metadata.name}.`
    for (const resource of missing)
      change(setDefault(resources, side, emptyMap<string>(), reason), resource, defaults[resource] ?? '', reason)
    return missing.length > 0 ? [`${missing.join(', ')} ${side.slice(0, -1)} for ${noun} ${name}`] : []
  })
}

/** Returns whether it changed the Pod. */
export function fillResources({ metadata, spec }: Pod, range: LimitRange): boolean {
  const notes = [
    ...(spec.containers ?? []).flatMap((container) => fillContainer(container, 'container', range)),
    ...(spec.initContainers ?? []).flatMap((container) => fillContainer(container, 'init container', range)),
  ]
  if (notes.length === 0) return false
  const reason = 'The LimitRanger admission plugin notes which defaults it filled in.'
  const annotations = setDefault(metadata, 'annotations', emptyMap<string>(), reason)
  change(annotations, 'kubernetes.io/limit-ranger', `LimitRanger plugin set: ${notes.join('; ')}`, reason)
  return true
}
