// The defaults that a Pod gets and a template doesn't.
import { emptyMap, isEmpty } from '../../values/json.ts'
import { change, setDefault } from '../../provenance/reasons.ts'
import type { Release } from '../../releases/release.ts'
import type { Container, Pod, PodSpec, PodStatus, ResourceRequirements } from '../../schema/generated/types/core-v1.ts'
import { compareQuantities } from '../../values/quantity.ts'
import { defaultHostPorts, defaultPodTemplate } from '../shared/pod-spec/defaults.ts'
import { lastingContainers } from '../shared/pod-spec/parts.ts'
import { containerTotals } from '../shared/pod-spec/totals.ts'
import { roundResourceList, roundResources, type ResourceList } from '../shared/resource-list.ts'
import { isCpuOrMemory, isHugePages, isPodLevel } from '../shared/resource-names.ts'
import { allStatuses } from './container-statuses.ts'

const FROM_LIMIT = 'A resource with a limit and no request requests its limit.'

function fill(
  resources: ResourceRequirements,
  side: 'limits' | 'requests',
  from: ResourceList | undefined,
  reason: string,
  applies: (name: string) => boolean = () => true,
): void {
  for (const [name, amount] of Object.entries(from ?? {}))
    if (applies(name)) setDefault(setDefault(resources, side, emptyMap<string>(), reason), name, amount, reason)
}

/** A resource that the Pod requests and that every container limits is limited for the Pod too. */
function defaultPodLimits(spec: PodSpec, resources: ResourceRequirements, release: Release): void {
  const totals = containerTotals(spec, 'limits')
  const reason = 'Every container has this limit, so the Pod gets their sum, or its own request if that is more.'
  for (const [name, request] of Object.entries(resources.requests ?? {})) {
    const total = totals[name]
    const isLimited = lastingContainers(spec).every((container) => container.resources.limits?.[name] !== undefined)
    if (total === undefined || !isLimited || !isPodLevel(name, release)) continue
    fill(resources, 'limits', { [name]: compareQuantities(request, total) > 0 ? request : total }, reason)
  }
}

/** Under its gate the Pod's own resources are filled in once, when it is created, and not whenever it is read. */
export const defaultsResourcesOnCreate = (release: Release): boolean =>
  release.enabled('PodLevelResourcesFixDefaulting')

export function defaultPodResources(spec: PodSpec, release: Release): void {
  const { resources } = spec
  if (!release.enabled('PodLevelResources')) return
  if (!resources || (isEmpty(resources.limits) && isEmpty(resources.requests))) return
  if (release.since(33))
    fill(
      resources,
      'limits',
      containerTotals(spec, 'limits'),
      "Huge pages are limited to what the Pod's containers may use together.",
      (name) => isHugePages(name) && resources.requests?.[name] === undefined,
    )
  if (isEmpty(resources.limits) && !defaultsResourcesOnCreate(release)) return
  fill(
    resources,
    'requests',
    containerTotals(spec, 'requests'),
    'A Pod with resources of its own requests what its containers request together.',
    isCpuOrMemory,
  )
  fill(resources, 'requests', resources.limits, FROM_LIMIT, (name) => isPodLevel(name, release))
  if (defaultsResourcesOnCreate(release)) defaultPodLimits(spec, resources, release)
}

function defaultResizePolicy(container: Container): void {
  for (const resourceName of ['cpu', 'memory']) {
    const policies = container.resizePolicy ?? []
    if (
      container.resources.requests?.[resourceName] === undefined ||
      policies.some((policy) => policy.resourceName === resourceName)
    )
      continue
    change(
      container,
      'resizePolicy',
      [...policies, { resourceName, restartPolicy: 'NotRequired' }],
      'By default a container is resized without a restart.',
    )
  }
}

function syncPodIPs(status: PodStatus): void {
  const { podIP, podIPs = [] } = status
  if (podIP && podIP !== podIPs[0]?.ip)
    change(status, 'podIPs', [{ ip: podIP }], 'The list must start with podIP, which wins where they differ.')
  else if (podIPs[0]?.ip) setDefault(status, 'podIP', podIPs[0].ip, 'Repeats the first of podIPs.')
}

export function defaultPod(pod: Pod, release: Release): void {
  const { spec, status } = pod
  const { containers = [], initContainers = [] } = spec
  for (const { resources } of [...containers, ...initContainers])
    fill(resources, 'requests', resources.limits, FROM_LIMIT)
  if (release.enabled('InPlacePodVerticalScaling') && release.before(33)) containers.forEach(defaultResizePolicy)
  if (!defaultsResourcesOnCreate(release)) defaultPodResources(spec, release)
  setDefault(spec, 'enableServiceLinks', true)
  defaultHostPorts(spec)
  defaultPodTemplate(pod, release)
  if ((spec.terminationGracePeriodSeconds ?? 0) < 0 && release.since(22))
    change(spec, 'terminationGracePeriodSeconds', 1, 'A negative grace period counts as one second.')
  syncPodIPs(status)
  roundResourceList(status.allocatedResources)
  roundResources(status.resources)
  for (const container of allStatuses(status)) {
    roundResourceList(container.allocatedResources)
    roundResources(container.resources)
  }
}
