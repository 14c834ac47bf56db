// The resize subresource: CPU and memory change while the Pod runs.
import { sameMeaning } from '../../checks/common.ts'
import type { Field } from '../../errors/field.ts'
import { clone, emptyMap } from '../../values/json.ts'
import { lastByName } from '../../values/lists.ts'
import { compareQuantities } from '../../values/quantity.ts'
import type { Release } from '../../releases/release.ts'
import type { Container, Pod, PodSpec } from '../../schema/generated/types/core-v1.ts'
import { differences, differenceText } from '../shared/difference.ts'
import type { UpdateRules } from '../kind.ts'
import { checkMetadataUpdate } from '../shared/metadata.ts'
import { isMirror } from '../shared/pod-spec/annotation-keys.ts'
import { isSidecar } from '../shared/pod-spec/parts.ts'
import { SIDES, type ResourceList } from '../shared/resource-list.ts'
import { isCpuOrMemory, isPodLevel } from '../shared/resource-names.ts'
import { finishUpdate, keepAllBut, markResize } from './preparation.ts'
import { qosClass } from './qos.ts'
import { checkPod } from './validate.ts'

const LISTS = ['containers', 'initContainers'] as const
const KEPT = "Kept from the existing object: a resize changes only containers' resources and resizePolicy."
const ONLY_CPU_AND_MEMORY = 'only cpu and memory resources are mutable'

export const changesQos = (pod: Pod, old: Pod, release: Release): boolean =>
  (old.status.qosClass ?? qosClass(old.spec, release)) !== qosClass(pod.spec, release)

export function withOldCpuAndMemory(container: Container, old: Container): Container {
  const restored = (side: (typeof SIDES)[number]): ResourceList | undefined => {
    // Where there was nothing, the server overlooks whatever is added.
    if (!old.resources[side]) return undefined
    const entries = [
      ...Object.entries(container.resources[side] ?? {}).filter(([name]) => !isCpuOrMemory(name)),
      ...Object.entries(old.resources[side] ?? {}).filter(([name]) => isCpuOrMemory(name)),
    ]
    return Object.assign(emptyMap<string>(), Object.fromEntries(entries))
  }
  // The server loses the claims here, so a container that has some counts as changed.
  return { ...container, resources: { limits: restored('limits'), requests: restored('requests') } }
}

/** Containers that were renamed or reordered stay as sent, to be refused. */
function resized(sent: Container[] = [], old: Container[] = []): Container[] | undefined {
  if (sent.some(({ name }, index) => name !== old[index]!.name)) return sent
  return sent.length === 0
    ? undefined
    : sent.map(({ resources, resizePolicy }, index) => ({ ...clone(old[index]!), resources, resizePolicy }))
}

/** 1.32 ignores containers that were added, removed or moved. */
function resizedByName(spec: PodSpec, old: PodSpec): Container[] | undefined {
  const sent = lastByName(spec.containers)
  return clone(old.containers)?.map((stored) => {
    const { resources, resizePolicy } = sent.get(stored.name) ?? stored
    return { ...stored, resources, resizePolicy }
  })
}

function whyNever(pod: Pod, old: Pod, release: Release): string | undefined {
  const hasOwnResources = ({ spec: { resources } }: Pod): boolean =>
    Object.keys({ ...resources?.limits, ...resources?.requests }).some((name) => isPodLevel(name, release))
  if (hasOwnResources(pod) || hasOwnResources(old)) return 'pods with pod-level resources cannot be resized'
  if (isMirror(old)) return 'static pods cannot be resized'
  return old.spec.os?.name === 'windows' ? 'windows pods cannot be resized' : undefined
}

/** Returns whether they are the same containers. */
function checkOrder(spec: PodSpec, old: PodSpec, field: Field): boolean {
  const before = field.errors.length
  for (const list of LISTS) {
    const [sent = [], stored = []] = [spec[list], old[list]]
    if (sent.length !== stored.length) field.at(list).forbidden(`${list} may not be added or removed on resize`)
    else
      sent.forEach(({ name }, index) => {
        if (name !== stored[index]!.name)
          field.at(list, index, 'name').forbidden(`${list} may not be renamed or reordered on resize`)
      })
  }
  return field.errors.length === before
}

function checkAmounts({ resources, resizePolicy }: Container, { resources: old }: Container, field: Field): void {
  for (const side of SIDES)
    if (Object.keys(old[side] ?? {}).some((name) => resources[side]?.[name] === undefined))
      field.at(side).forbidden(`resource ${side} cannot be removed`)
  const [limit, oldLimit] = [resources.limits?.memory, old.limits?.memory]
  const restarts =
    resizePolicy?.find(({ resourceName }) => resourceName === 'memory')?.restartPolicy === 'RestartContainer'
  if (field.release.minor !== 33 || restarts || limit === undefined) return
  if (oldLimit === undefined || compareQuantities(limit, oldLimit) < 0)
    field
      .at('limits')
      .key('memory')
      .forbidden(
        `memory limits cannot be ${oldLimit === undefined ? 'added' : 'decreased'} unless resizePolicy is RestartContainer`,
      )
}

function checkContainers(spec: PodSpec, old: PodSpec, field: Field): void {
  for (const list of LISTS)
    spec[list]?.forEach((container, index) => {
      const stored = old[list]![index]!
      if (list === 'initContainers' && !isSidecar(container)) {
        if (!sameMeaning(container, stored)) field.forbidden('resources for non-sidecar init containers are immutable')
        return
      }
      checkAmounts(container, stored, field.at(list, index, 'resources'))
      const rest = withOldCpuAndMemory(container, stored)
      if (field.release.before(33)) {
        const found = differences(stored.resources, rest.resources, ['spec', list, index, 'resources'])
        if (found.length > 0) field.forbidden(`${ONLY_CPU_AND_MEMORY}\n${differenceText(found)}`)
      } else if (!sameMeaning(rest, stored))
        field.forbidden(
          list === 'containers'
            ? ONLY_CPU_AND_MEMORY
            : 'only cpu and memory resources for sidecar containers are mutable',
        )
    })
}

export const resize: UpdateRules<Pod> = {
  isServed: (release) => release.since(32) && release.enabled('InPlacePodVerticalScaling'),
  resetFields: [['status']],
  prepareUpdate(pod, old, { release }) {
    if (release.before(33)) {
      keepAllBut(pod, old, { containers: resizedByName(pod.spec, old.spec) }, KEPT, release)
      markResize(pod, old)
    } else if (LISTS.every((list) => (pod.spec[list]?.length ?? 0) === (old.spec[list]?.length ?? 0))) {
      const changes = Object.fromEntries(LISTS.map((list) => [list, resized(pod.spec[list], old.spec[list])]))
      keepAllBut(pod, old, changes, KEPT, release)
    }

    finishUpdate(pod, old, release)
  },
  validateUpdate(pod, old, root) {
    const [never, field] = [whyNever(pod, old, root.release), root.at('spec')]
    if (never) return root.key('').forbidden(never)
    checkMetadataUpdate(pod.metadata, old.metadata, root.at('metadata'))
    checkPod(pod, old, root)
    if (changesQos(pod, old, root.release))
      field.invalid(pod.status.qosClass ?? '', 'Pod QOS Class may not change as a result of resizing')
    const running = old.status.containerStatuses?.find(({ state }) => state.running)
    if (running && !running.resources) field.forbidden('Pod running on node without support for resize')
    if (checkOrder(pod.spec, old.spec, field)) checkContainers(pod.spec, old.spec, field)
  },
}
