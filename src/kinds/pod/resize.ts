// The resize subresource: CPU and memory change while the Pod runs.
import { sameMeaning } from '../../checks/common.ts'
import type { Field } from '../../errors/field.ts'
import { clone, emptyMap, isEmpty } from '../../values/json.ts'
import { lastByName } from '../../values/lists.ts'
import { compareQuantities } from '../../values/quantity.ts'
import type { Release } from '../../releases/release.ts'
import type { Container, Pod, PodSpec, ResourceRequirements } from '../../schema/generated/types/core-v1.ts'
import { differences, differenceText } from '../shared/difference.ts'
import type { UpdateRules } from '../kind.ts'
import { checkMetadataUpdate } from '../shared/metadata.ts'
import { isMirror } from '../shared/pod-spec/annotation-keys.ts'
import { restartingPolicies } from '../shared/pod-spec/rare/container-policies.ts'
import { isSidecar } from '../shared/pod-spec/parts.ts'
import { SIDES, type ResourceList } from '../shared/resource-list.ts'
import { isCpuOrMemory, isPodLevel } from '../shared/resource-names.ts'
import { finishUpdate, keepAllBut, markResize } from './preparation.ts'
import { qosClass } from './qos.ts'
import { checkPod } from './validate.ts'

const LISTS = ['containers', 'initContainers'] as const
const KEPT = 'Kept from the existing object: a resize changes only resources and resizePolicy.'
const POD_LEVEL_GATE = 'InPlacePodLevelResourcesVerticalScaling'
const ONLY_CPU_AND_MEMORY = 'only cpu and memory resources are mutable'

export const changesQos = (pod: Pod, old: Pod, release: Release): boolean =>
  (old.status.qosClass ?? qosClass(old.spec, release)) !== qosClass(pod.spec, release)

/** The limits and requests that were sent, but for the old CPU and memory. */
function withOldAmounts(sent: ResourceRequirements, old: ResourceRequirements, release: Release): ResourceRequirements {
  const restored = (side: (typeof SIDES)[number]): ResourceList | undefined => {
    // Where there was nothing, an older server overlooks whatever is added.
    if (!old[side] && release.before(35)) return undefined
    const entries = [
      ...Object.entries(sent[side] ?? {}).filter(([name]) => !isCpuOrMemory(name)),
      ...Object.entries(old[side] ?? {}).filter(([name]) => isCpuOrMemory(name)),
    ]
    return Object.assign(emptyMap<string>(), Object.fromEntries(entries))
  }
  return { limits: restored('limits'), requests: restored('requests') }
}

/** The server loses the claims here, so a container that has some counts as changed. */
export const withOldCpuAndMemory = (container: Container, old: Container, release: Release): Container => ({
  ...container,
  resources: withOldAmounts(container.resources, old.resources, release),
})

/** The old containers with the sent resources. If they were renamed or reordered they stay as sent, for validation to refuse. */
function resized(sent: Container[] = [], old: Container[] = []): Container[] | undefined {
  if (sent.some(({ name }, index) => name !== old[index]?.name)) return sent
  if (sent.length === 0) return undefined
  return sent.map(({ name, resources, resizePolicy }, index) => ({
    ...clone(old[index]),
    name,
    resources,
    resizePolicy,
  }))
}

/** 1.32 ignores containers that were added, removed or moved. */
function resizedByName(spec: PodSpec, old: PodSpec): Container[] | undefined {
  const sent = lastByName(spec.containers)
  return clone(old.containers)?.map((stored) => {
    const { resources, resizePolicy } = sent.get(stored.name) ?? stored
    return { ...stored, resources, resizePolicy }
  })
}

function whyNotResizable(pod: Pod, old: Pod, release: Release): string | undefined {
  const hasOwnResources = ({ spec: { resources } }: Pod): boolean =>
    Object.keys({ ...resources?.limits, ...resources?.requests }).some((name) => isPodLevel(name, release))
  if (release.before(35) && (hasOwnResources(pod) || hasOwnResources(old)))
    return 'pods with pod-level resources cannot be resized'
  if (isMirror(old)) return 'static pods cannot be resized'
  return old.spec.os?.name === 'windows' ? 'windows pods cannot be resized' : undefined
}

/** Refuses containers that were added, removed, renamed or reordered. Returns whether the spec passed. */
function checkOrder(spec: PodSpec, old: PodSpec, field: Field): boolean {
  const before = field.errors.length
  for (const list of LISTS) {
    const sent = spec[list] ?? []
    const stored = old[list] ?? []
    if (sent.length !== stored.length) field.at(list).forbidden(`${list} may not be added or removed on resize`)
    else
      sent.forEach(({ name }, index) => {
        if (name !== stored[index]?.name)
          field.at(list, index, 'name').forbidden(`${list} may not be renamed or reordered on resize`)
      })
  }
  return field.errors.length === before
}

const removedSides = (sent: ResourceRequirements, old: ResourceRequirements): (typeof SIDES)[number][] =>
  SIDES.filter((side) => Object.keys(old[side] ?? {}).some((name) => sent[side]?.[name] === undefined))

function checkAmounts({ resources, resizePolicy }: Container, { resources: old }: Container, field: Field): void {
  for (const side of removedSides(resources, old)) field.at(side).forbidden(`resource ${side} cannot be removed`)
  const limit = resources.limits?.memory
  const oldLimit = old.limits?.memory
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

function checkContainer(container: Container, stored: Container, index: number, field: Field): void {
  checkAmounts(container, stored, field.at('containers', index, 'resources'))
  if (field.release.since(33) && !sameMeaning(withOldCpuAndMemory(container, stored, field.release), stored))
    field.forbidden(ONLY_CPU_AND_MEMORY)
}

/** 1.32 names what else changed, for all containers at once. */
function checkOtherAmounts({ containers = [] }: PodSpec, old: PodSpec, field: Field): void {
  const found = containers.flatMap((container, index) => {
    const { resources } = old.containers?.[index] ?? container
    const rest = withOldAmounts(container.resources, resources, field.release)
    return differences(resources, rest, ['spec', 'containers', index, 'resources'])
  })
  if (found.length > 0) field.forbidden(`${ONLY_CPU_AND_MEMORY}\n${differenceText(found)}`)
}

function checkInitContainer(container: Container, stored: Container, index: number, field: Field): void {
  const { release } = field
  const at = field.at('initContainers', index)
  if (!isSidecar(container)) {
    if (!release.enabled('InPlacePodVerticalScalingInitContainers')) {
      if (!sameMeaning(container, stored)) field.forbidden('resources for non-sidecar init containers are immutable')
      return
    }
    // The server reports this once for each such policy.
    const reports = sameMeaning(container, stored) ? 0 : restartingPolicies(container).length
    for (let count = 0; count < reports; count++)
      at.forbidden('non-sidecar init containers with a resize policy of RestartContainer cannot be resized')
  }
  checkAmounts(container, stored, at.at('resources'))
  if (release.before(33) || sameMeaning(withOldCpuAndMemory(container, stored, release), stored)) return
  if (release.since(36)) at.forbidden('only cpu and memory resources for init or sidecar containers are mutable')
  else field.forbidden('only cpu and memory resources for sidecar containers are mutable')
}

function checkContainers(spec: PodSpec, old: PodSpec, field: Field): void {
  for (const list of LISTS)
    spec[list]?.forEach((container, index) => {
      const check = list === 'containers' ? checkContainer : checkInitContainer
      check(container, old[list]?.[index] ?? container, index, field)
    })
  if (field.release.before(33)) checkOtherAmounts(spec, old, field)
}

const hasOwnAmounts = ({ resources }: PodSpec): boolean => SIDES.some((side) => !isEmpty(resources?.[side]))

/** For the resources of the Pod as a whole. `field` is at the spec. */
function checkOwnAmounts({ resources }: PodSpec, { resources: old = {} }: PodSpec, field: Field): void {
  if (!resources) return field.at('resources').forbidden('pod-level resources cannot be removed')
  for (const side of removedSides(resources, old))
    field.at('resources', side).forbidden(`pod-level resource ${side} cannot be removed`)
  if (!sameMeaning({ ...resources, ...withOldAmounts(resources, old, field.release) }, old))
    field.forbidden(`${ONLY_CPU_AND_MEMORY} at pod-level`)
}

function validateUpdate(pod: Pod, old: Pod, root: Field): void {
  const { release } = root
  const field = root.at('spec')
  const obstacle = whyNotResizable(pod, old, release)
  if (obstacle) return root.key('').forbidden(obstacle)
  const errorsBefore = root.errors.length
  checkMetadataUpdate(pod.metadata, old.metadata, root.at('metadata'))
  checkPod(pod, old, root)
  if (changesQos(pod, old, release))
    field.invalid(pod.status.qosClass ?? '', 'Pod QOS Class may not change as a result of resizing')
  const running = old.status.containerStatuses?.find(({ state }) => state.running)
  if (running && !running.resources) field.forbidden('Pod running on node without support for resize')
  const isPodLevelResize = release.since(35) && (hasOwnAmounts(pod.spec) || hasOwnAmounts(old.spec))
  if (isPodLevelResize && !release.enabled(POD_LEVEL_GATE))
    return root
      .key('')
      .forbidden(
        `resize of pods with pod-level resources is forbidden when ${POD_LEVEL_GATE}Enabled feature gate is disabled`,
      )
  if (isPodLevelResize) checkOwnAmounts(pod.spec, old.spec, field)
  if (release.before(37) && old.status.nodeAllocatableResourceClaimStatuses?.length)
    field.forbidden('pods with node allocatable resource claims cannot be resized')
  if (checkOrder(pod.spec, old.spec, field)) checkContainers(pod.spec, old.spec, field)
  const changesOther = !isPodLevelResize && !sameMeaning(pod.spec.resources, old.spec.resources)
  if (changesOther && root.errors.length === errorsBefore) field.forbidden(ONLY_CPU_AND_MEMORY)
}

export const resize: UpdateRules<Pod> = {
  isServed: (release) => release.since(32) && release.enabled('InPlacePodVerticalScaling'),
  resetFields: [['status']],
  prepareUpdate(pod, old, { release }) {
    if (release.before(33)) {
      keepAllBut(pod, old, { containers: resizedByName(pod.spec, old.spec) }, KEPT, release)
      markResize(pod, old)
    } else if (LISTS.every((list) => (pod.spec[list]?.length ?? 0) === (old.spec[list]?.length ?? 0))) {
      const changes: PodSpec = {
        containers: resized(pod.spec.containers, old.spec.containers),
        initContainers: resized(pod.spec.initContainers, old.spec.initContainers),
        ...(release.enabled(POD_LEVEL_GATE) && { resources: pod.spec.resources }),
      }
      keepAllBut(pod, old, changes, KEPT, release)
    }

    finishUpdate(pod, old, release)
  },
  validateUpdate,
}
