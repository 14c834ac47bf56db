import { checkName, checkRange, checkRequiredChoice, LARGEST_INT32 } from '../../../checks/common.ts'
import type { Field } from '../../../errors/field.ts'
import { checkLabels } from '../../../checks/labels.ts'
import { isRepeat } from '../../../values/lists.ts'
import { dnsLabel, dnsSubdomain, qualifiedName } from '../../../checks/names.ts'
import type { PodSpec } from '../../../schema/generated/types/core-v1.ts'
import { checkAffinity } from './affinity.ts'
import { checkContainers } from './containers.ts'
import { checkEnvFileVolumes } from './env.ts'
import { allContainers } from './parts.ts'
import { checkHostNetworkPorts } from './ports.ts'
import { rareRules } from './rare-rules.ts'
import { checkResources } from './resources.ts'
import type { Scope } from './scope.ts'
import { checkPodSecurity } from './security-context.ts'
import { checkSpread } from './spread.ts'
import { allowsComparisons, checkTolerations } from './tolerations.ts'
import { checkVolumes } from './volumes.ts'

function checkDns(scope: Scope, field: Field): void {
  const { spec } = scope
  field.at('dnsPolicy').oneOf(spec.dnsPolicy, ['ClusterFirstWithHostNet', 'ClusterFirst', 'Default', 'None'])
  if (spec.dnsConfig || spec.dnsPolicy === 'None') rareRules().checkResolver(scope, field.at('dnsConfig'))
  checkName(spec.hostname, field.at('hostname'), dnsLabel)
  checkName(spec.subdomain, field.at('subdomain'), dnsLabel)
  if (spec.hostnameOverride !== undefined) rareRules().checkHostnameOverride(spec, field.at('hostnameOverride'))
  if (spec.hostAliases) rareRules().checkHostAliases(spec, field.at('hostAliases'))
}

const hasWindowsOptions = (spec: PodSpec): boolean =>
  [spec, ...allContainers(spec)].some(({ securityContext }) => securityContext?.windowsOptions)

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
  if (spec.resourceClaims) rareRules().checkResourceClaims(scope, field.at('resourceClaims'))
  checkContainers(scope, field)
  if (field.release.enabled('PodLevelResources') && spec.resources)
    rareRules().checkPodResources(scope, field.at('resources'))
  checkHostNetworkPorts(scope, field)
  field.at('restartPolicy').oneOf(spec.restartPolicy, ['Always', 'OnFailure', 'Never'])
  checkDns(scope, field)
  checkLabels(spec.nodeSelector, field.at('nodeSelector'))
  checkPodSecurity(scope, field.at('securityContext'))
  checkAffinity(scope, field.at('affinity'))
  checkGates(spec, field)
  checkSpread(scope, field.at('topologySpreadConstraints'))
  if (hasWindowsOptions(spec)) rareRules().checkHostProcess(spec, old, field)
  if (spec.hostUsers === false) rareRules().checkUserNamespace(scope, field)
  for (const key of ['serviceAccountName', 'nodeName', 'priorityClassName'] as const)
    checkName(spec[key], field.at(key), dnsSubdomain)
  checkRange(spec.activeDeadlineSeconds, field.at('activeDeadlineSeconds'), 1, LARGEST_INT32)
  checkTolerations(spec.tolerations, field.at('tolerations'), allowsComparisons(old, field.release))
  if (runtimeClassName !== undefined)
    field.at('runtimeClassName').invalid(runtimeClassName, dnsSubdomain(runtimeClassName, field.release))
  if (preemptionPolicy !== undefined)
    checkRequiredChoice(preemptionPolicy, field.at('preemptionPolicy'), ['PreemptLowerPriority', 'Never'])
  if (overhead) checkResources({ limits: overhead }, field.at('overhead'), scope)
  if (spec.os) rareRules().checkOperatingSystem(spec, field)
  if (spec.workloadRef || spec.schedulingGroup) rareRules().checkGroupReferences(spec, field)
  if (field.release.since(34)) checkEnvFileVolumes(spec, field)
}
