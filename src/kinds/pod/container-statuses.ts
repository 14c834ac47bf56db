// What a kubelet may report about each container.
import { checkRange, LARGEST_INT32 } from '../../checks/common.ts'
import type { Field } from '../../errors/field.ts'
import { firstByName, groupBy, isRepeat } from '../../values/lists.ts'
import type {
  Container,
  ContainerStatus,
  ContainerUser,
  Pod,
  PodSpec,
  PodStatus,
  ResourceStatus,
} from '../../schema/generated/types/core-v1.ts'
import { isSidecar } from '../shared/pod-spec/parts.ts'
import { printedName } from '../shared/resource-names.ts'

const LISTS = [
  ['containerStatuses', 'containers'],
  ['initContainerStatuses', 'initContainers'],
  ['ephemeralContainerStatuses', 'ephemeralContainers'],
] as const

export const allStatuses = (status: PodStatus): ContainerStatus[] => LISTS.flatMap(([list]) => status[list] ?? [])

function mayRestart(
  list: (typeof LISTS)[number][1],
  container: Container | undefined,
  exitCode: number,
  spec: PodSpec,
  { release }: Field,
): boolean {
  if (list === 'ephemeralContainers') return false
  if (list === 'initContainers' && container && isSidecar(container)) return true
  const own = release.enabled('ContainerRestartRules') ? container : undefined
  if (
    own?.restartPolicyRules?.some(
      ({ exitCodes }) => (exitCodes?.values ?? []).includes(exitCode) === (exitCodes?.operator === 'In'),
    )
  )
    return true
  const policy = own?.restartPolicy ?? spec.restartPolicy
  return policy === 'Always' || (policy === 'OnFailure' && exitCode !== 0)
}

function checkUser({ linux }: ContainerUser, field: Field, { os }: PodSpec): void {
  if (!linux) return
  if (os?.name === 'windows') return field.forbidden('cannot be set for a windows pod')
  for (const key of ['uid', 'gid'] as const) checkRange(linux[key], field.at(key), 0, LARGEST_INT32)
  linux.supplementalGroups?.forEach((group, index) =>
    checkRange(group, field.at('supplementalGroups', index), 0, LARGEST_INT32),
  )
}

function checkHealth({ name, resources }: ResourceStatus, field: Field, container: Container | undefined): void {
  if (container) {
    const { requests, claims = [] } = container.resources
    const isClaim = name.startsWith('claim:')

    const names = isClaim
      ? claims.map((claim) => `claim:${claim.name}${claim.request ? `/${claim.request}` : ''}`)
      : Object.keys(requests ?? {})
    const ofClaims =
      "must match one of the container's resource claims in a format 'claim:<claimName>/<request>' or 'claim:<claimName>' if request is empty"
    if (field.release.before(32)) {
      if (requests?.[name] === undefined)
        field.at('name').invalid(printedName(name, field), "must match one of the container's resource requirements")
    } else if (!names.includes(name))
      field
        .at('name')
        .invalid(printedName(name, field), isClaim ? ofClaims : "must match one of the container's resource requests")
  }
  const ids = new Set<string>()
  resources?.forEach(({ resourceID, health }, index) => {
    field.at('resources', index, 'health').oneOf(health, ['Healthy', 'Unhealthy', 'Unknown'])
    if (isRepeat(ids, resourceID)) field.at('resources', index, 'resourceID').duplicate(resourceID)
  })
}

export function checkContainerStatuses({ spec, status }: Pod, old: Pod, field: Field): void {
  for (const [statuses, list] of LISTS) {
    const [containers, stored] = [firstByName(spec[list]), groupBy(old.status[statuses], ({ name }) => name)]
    status[statuses]?.forEach(({ name, state, user, allocatedResourcesStatus: health }, index) => {
      const [at, container] = [field.at(statuses, index), containers.get(name)]
      for (const terminated of stored.get(name)?.map((earlier) => earlier.state.terminated) ?? [])
        if (terminated && !state.terminated && !mayRestart(list, container, terminated.exitCode, spec, field))
          at.at('state').forbidden('may not be transitioned to non-terminated state')
      if (user) checkUser(user, field.release.since(33) ? at.at('user', 'linux') : at.at('linux'), spec)
      if (list !== 'ephemeralContainers')
        health?.forEach((resource, position) =>
          checkHealth(resource, at.at('allocatedResourcesStatus', position), container),
        )
      else if (health?.length) at.at('allocatedResourcesStatus').forbidden('must not be specified in container status')
    })
  }
}
