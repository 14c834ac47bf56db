import { checkName, checkRange, checkRequiredChoice, LARGEST_INT32 } from '../../../checks/common.ts'
import type { Field } from '../../../errors/field.ts'
import { checkLabels } from '../../../checks/labels.ts'
import type { Release } from '../../../releases/release.ts'
import { isRepeat } from '../../../values/lists.ts'
import { dnsSubdomain, qualifiedName } from '../../../checks/names.ts'
import type { PodSpec } from '../../../schema/generated/types/core-v1.ts'
import { checkAffinity } from './affinity.ts'
import { checkContainers } from './containers.ts'
import { checkDns } from './dns.ts'
import { checkEnvFileVolumes } from './env.ts'
import { checkGroupReferences } from './group-references.ts'
import { eachContainer } from './parts.ts'
import { checkHostNetworkPorts } from './ports.ts'
import { checkResourceClaims } from './resource-claims.ts'
import { checkPodResources, checkResources } from './resources.ts'
import { ratchet, type Scope } from './scope.ts'
import { checkPodSecurity } from './security-context.ts'
import { checkSpread } from './spread.ts'
import { allowsComparisons, checkTolerations } from './tolerations.ts'
import { checkVolumes } from './volumes.ts'
import { checkHostProcess, checkOperatingSystem } from './windows.ts'

const IN_USER_NAMESPACE = 'when `hostUsers` is false'

function checkNoDevices(spec: PodSpec, field: Field): void {
  if (spec.hostUsers !== false) return
  eachContainer(spec, field, ({ volumeDevices }, at) => {
    if (volumeDevices?.length) at.at('volumeDevices').forbidden(IN_USER_NAMESPACE)
  })
}

const allowsHostNetwork = (old: PodSpec | undefined, release: Release): boolean =>
  release.enabled('UserNamespacesHostNetworkSupport') ||
  (release.since(35) && old?.hostUsers === false && old.hostNetwork === true)

function checkUserNamespace(scope: Scope, field: Field): void {
  const { spec } = scope
  const { release } = field
  if (spec.hostUsers !== false) return
  if (release.before(28))
    spec.volumes?.forEach(({ emptyDir, secret, downwardAPI, configMap, projected }, index) => {
      if (!(emptyDir ?? secret ?? downwardAPI ?? configMap ?? projected))
        field.at('volumes', index).forbidden('volume type not supported when `pod.Spec.HostUsers` is false')
    })
  const refuse = (name: string): void =>
    field.at(name).forbidden(release.since(34) ? IN_USER_NAMESPACE : 'when `pod.Spec.HostUsers` is false')
  if (spec.hostNetwork && !allowsHostNetwork(scope.old, release)) refuse('hostNetwork')
  if (spec.hostPID) refuse('HostPID')
  if (spec.hostIPC) refuse('HostIPC')
  if (release.since(34)) ratchet(scope, field, checkNoDevices)
}

function checkGates({ readinessGates, schedulingGates }: PodSpec, field: Field): void {
  readinessGates?.forEach(({ conditionType }, index) =>
    field
      .at('readinessGates', index, 'conditionType')
      .invalid(conditionType, qualifiedName(conditionType, field.release)),
  )
  const names = new Set<string>()
  schedulingGates?.forEach(({ name }, index) => {
    const at = field.at('schedulingGates', index)
    at.invalid(name, qualifiedName(name, field.release))
    if (isRepeat(names, name)) at.duplicate(name)
  })
}

/** `field` is at the spec. */
export function checkPodSpec(subject: Omit<Scope, 'volumes'>, field: Field): void {
  const scope: Scope = { ...subject, volumes: new Map() }
  const { spec, old } = scope
  const { runtimeClassName, preemptionPolicy, overhead } = spec
  checkVolumes(scope, field.at('volumes'))
  checkResourceClaims(scope, field.at('resourceClaims'))
  checkContainers(scope, field)
  if (field.release.enabled('PodLevelResources')) checkPodResources(scope, field.at('resources'))
  checkHostNetworkPorts(scope, field)
  field.at('restartPolicy').oneOf(spec.restartPolicy, ['Always', 'OnFailure', 'Never'])
  checkDns(scope, field)
  checkLabels(spec.nodeSelector, field.at('nodeSelector'))
  checkPodSecurity(scope, field.at('securityContext'))
  checkAffinity(scope, field.at('affinity'))
  checkGates(spec, field)
  checkSpread(scope, field.at('topologySpreadConstraints'))
  checkHostProcess(spec, old, field)
  checkUserNamespace(scope, field)
  for (const key of ['serviceAccountName', 'nodeName', 'priorityClassName'] as const)
    checkName(spec[key], field.at(key), dnsSubdomain)
  checkRange(spec.activeDeadlineSeconds, field.at('activeDeadlineSeconds'), 1, LARGEST_INT32)
  checkTolerations(spec.tolerations, field.at('tolerations'), allowsComparisons(old, field.release))
  if (runtimeClassName !== undefined)
    field.at('runtimeClassName').invalid(runtimeClassName, dnsSubdomain(runtimeClassName, field.release))
  if (preemptionPolicy !== undefined)
    checkRequiredChoice(preemptionPolicy, field.at('preemptionPolicy'), ['PreemptLowerPriority', 'Never'])
  if (overhead) checkResources({ limits: overhead }, field.at('overhead'), scope)
  checkOperatingSystem(spec, field)
  checkGroupReferences(spec, field)
  if (field.release.since(34)) checkEnvFileVolumes(spec, field)
}
