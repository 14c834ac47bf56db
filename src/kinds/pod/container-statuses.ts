// What a kubelet may report about each container.
import { checkRange, LARGEST_INT32 } from '../../checks/common.ts'
import type { Field } from '../../errors/field.ts'
import { byteLength } from '../../values/json.ts'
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
import { restartsAll } from '../shared/pod-spec/rare/container-policies.ts'
import { usesRestartRules } from '../shared/pod-spec/gates.ts'
import { isSidecar } from '../shared/pod-spec/parts.ts'
import { printedName } from '../shared/resource-names.ts'

const LISTS = [
  { statuses: 'containerStatuses', list: 'containers' },
  { statuses: 'initContainerStatuses', list: 'initContainers' },
  { statuses: 'ephemeralContainerStatuses', list: 'ephemeralContainers' },
] as const

type ListPair = (typeof LISTS)[number]

export const allStatuses = (status: PodStatus): ContainerStatus[] =>
  LISTS.flatMap(({ statuses }) => status[statuses] ?? [])

const restartsAfter = (exitCode: number, policy: string | undefined): boolean =>
  policy === 'Always' || (policy === 'OnFailure' && exitCode !== 0)

function restartsByOwnRules(
  { restartPolicy, restartPolicyRules }: Container,
  exitCode: number,
  spec: PodSpec,
): boolean {
  if (restartPolicy === undefined) return restartsAfter(exitCode, spec.restartPolicy)
  const hasRule = restartPolicyRules?.some(
    ({ exitCodes }) => (exitCodes?.values ?? []).includes(exitCode) === (exitCodes?.operator === 'In'),
  )
  return hasRule === true || restartsAfter(exitCode, restartPolicy)
}

/** A container that has ended stays so, unless a policy or a rule restarts it. */
function checkStaysEnded({ statuses, list }: ListPair, status: PodStatus, old: Pod, field: Field): void {
  const { release } = field
  const { spec } = old
  const goesByRules = release.since(35)
    ? release.enabled('ContainerRestartRules') || usesRestartRules(spec)
    : list === 'containers' && release.enabled('ContainerRestartRules')
  const mayRestart = (container: Container | undefined, exitCode: number): boolean => {
    if (list === 'ephemeralContainers') return false
    if (goesByRules) return container !== undefined && restartsByOwnRules(container, exitCode, spec)
    if (list === 'initContainers' && container && isSidecar(container)) return true
    return restartsAfter(exitCode, spec.restartPolicy)
  }
  if (list !== 'ephemeralContainers' && release.since(35) && restartsAll(spec)) return
  const containers = firstByName(spec[list])
  const sent = groupBy(status[statuses], ({ name }) => name)
  old.status[statuses]?.forEach(({ name, state: { terminated } }, index) => {
    if (!terminated || mayRestart(containers.get(name), terminated.exitCode)) return
    if (sent.get(name)?.some(({ state }) => !state.terminated))
      field.at(statuses, index, 'state').forbidden('may not be transitioned to non-terminated state')
  })
}

function checkMountedImages({ volumeMounts }: ContainerStatus, field: Field): void {
  volumeMounts?.forEach(({ volumeStatus }, index) => {
    if (!volumeStatus?.image) return
    const { imageRef = '' } = volumeStatus.image
    const at = field.at(index, 'volumeStatus').alias('imageVolumeStatus', 'image').at('imageRef')
    if (!imageRef) at.required('imageRef must not be empty')
    if (byteLength(imageRef) > 256) at.tooLong(256)
  })
}

function checkUser({ linux }: ContainerUser, field: Field, { os }: PodSpec): void {
  if (!linux) return
  if (os?.name === 'windows') return field.forbidden('cannot be set for a windows pod')
  checkRange(linux.uid, field.at('uid'), 0, field.release.since(37) ? 2 ** 32 - 1 : LARGEST_INT32)
  checkRange(linux.gid, field.at('gid'), 0, LARGEST_INT32)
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
  resources?.forEach(({ resourceID, health, message }, index) => {
    if (message === '') field.at('resources', index, 'message').required('must be non-empty if specified')
    if (byteLength(message ?? '') > 1024) field.at('resources', index, 'message').tooLong(1024)
    field.at('resources', index, 'health').oneOf(health, ['Healthy', 'Unhealthy', 'Unknown'])
    if (isRepeat(ids, resourceID)) field.at('resources', index, 'resourceID').duplicate(resourceID)
  })
}

export function checkContainerStatuses({ spec, status }: Pod, old: Pod, field: Field): void {
  for (const pair of LISTS) {
    const { statuses, list } = pair
    const containers = firstByName(spec[list])
    checkStaysEnded(pair, status, old, field)
    status[statuses]?.forEach((reported, index) => {
      const { name, user, allocatedResourcesStatus: health } = reported
      const at = field.at(statuses, index)
      const container = containers.get(name)
      if (field.release.enabled('ImageVolumeWithDigest')) checkMountedImages(reported, at.at('volumeMounts'))
      if (user) checkUser(user, field.release.since(33) ? at.at('user', 'linux') : at.at('linux'), spec)
      if (list !== 'ephemeralContainers')
        health?.forEach((resource, position) =>
          checkHealth(resource, at.at('allocatedResourcesStatus', position), container),
        )
      else if (health?.length) at.at('allocatedResourcesStatus').forbidden('must not be specified in container status')
    })
  }
}
