// What the server makes of a new Pod.
import { fails } from '../../checks/common.ts'
import { Field } from '../../errors/field.ts'
import { emptyMap, equal, own } from '../../values/json.ts'
import type { Labels } from '../../checks/labels.ts'
import { dnsLabel } from '../../checks/names.ts'
import { because, change, setDefault } from '../../provenance/reasons.ts'
import type { Selector } from '../../checks/selector.ts'
import type { Pod } from '../../schema/generated/types/core-v1.ts'
import type { Context } from '../kind.ts'
import { CONTAINER_APPARMOR } from '../shared/pod-spec/annotation-keys.ts'
import { dropDisabledTemplateFields, podTemplateWarnings } from '../shared/pod-spec/index.ts'
import { allContainers, podAffinityTerms } from '../shared/pod-spec/parts.ts'
import {
  annotationOfProfile,
  APPARMOR_ADVICE,
  checkAppArmor,
  profileOfAnnotation,
} from '../shared/pod-spec/rare/profiles.ts'
import { clearStatus, startGeneration } from '../shared/strategy.ts'
import { defaultPodResources, defaultsResourcesOnCreate } from './defaults.ts'
import { qosClass, QOS_REASONS } from './qos.ts'

function mergeKeys(
  selector: Selector | undefined,
  keys: string[] | undefined,
  operator: string,
  labels: Labels | undefined,
): void {
  const added = (keys ?? []).flatMap((key) => {
    const value = own(labels, key)
    return value === undefined ? [] : [{ key, operator, values: [value] }]
  })
  if (!selector || added.length === 0) return
  const list = operator === 'In' ? 'matchLabelKeys' : 'mismatchLabelKeys'
  change(
    selector,
    'matchExpressions',
    [...(selector.matchExpressions ?? []), ...added],
    `Each of ${list} is added to the selector with the value of the Pod's own label.`,
  )
}

function mergeLabelKeys({ metadata: { labels }, spec }: Pod, { release }: Context): void {
  for (const term of podAffinityTerms(spec)) {
    mergeKeys(term.labelSelector, term.matchLabelKeys, 'In', labels)
    mergeKeys(term.labelSelector, term.mismatchLabelKeys, 'NotIn', labels)
  }
  if (!release.enabled('MatchLabelKeysInPodTopologySpreadSelectorMerge')) return
  for (const { labelSelector, matchLabelKeys } of spec.topologySpreadConstraints ?? [])
    mergeKeys(labelSelector, matchLabelKeys, 'In', labels)
}

function syncAppArmor({ metadata, spec }: Pod, context: Context): void {
  const { release } = context
  if (!release.enabled('AppArmorFields') || spec.os?.name === 'windows') return
  const ofPod = spec.securityContext?.appArmorProfile
  for (const container of allContainers(spec)) {
    const key = CONTAINER_APPARMOR + container.name
    const annotation = metadata.annotations?.[key]
    const ofContainer = container.securityContext?.appArmorProfile
    if (annotation === undefined) {
      const profile = ofContainer ?? ofPod
      const value = profile && release.before(34) && annotationOfProfile(profile)
      const reason = 'The AppArmor profile is repeated in an annotation, for older kubelets.'
      if (value) setDefault(setDefault(metadata, 'annotations', emptyMap<string>(), reason), key, value, reason)
    } else if (!ofContainer) {
      const profile = profileOfAnnotation(annotation)

      if (profile && equal(profile, ofPod)) continue
      context.warn(`metadata.annotations[${key}]: ${APPARMOR_ADVICE}`)
      if (!profile || fails(Field.root(release), (aside) => checkAppArmor(profile, aside))) continue
      const reason = 'Taken from the deprecated AppArmor annotation.'
      setDefault(setDefault(container, 'securityContext', {}, reason), 'appArmorProfile', profile, reason)
    }
  }
}

export function prepareCreate(pod: Pod, context: Context): void {
  const { release, now } = context
  if (defaultsResourcesOnCreate(release)) defaultPodResources(pod.spec, release)
  const qos = qosClass(pod.spec, release)
  const given = pod.status.qosClass
  if (release.since(33)) startGeneration(pod)
  clearStatus(pod, { phase: 'Pending', qosClass: given ?? qos })
  because(pod.status, 'phase', 'Every Pod starts as Pending.')
  because(
    pod.status,
    'qosClass',
    given ? 'Of the status that a create sends, the server keeps this field alone.' : QOS_REASONS[qos],
  )
  dropDisabledTemplateFields(pod, undefined, release)
  if (pod.spec.schedulingGates?.length) {
    const message = 'Scheduling is blocked due to non-empty scheduling gates'
    const condition = {
      type: 'PodScheduled',
      status: 'False',
      reason: 'SchedulingGated',
      message,
      ...(release.since(31) && { lastTransitionTime: now }),
    }
    change(pod.status, 'conditions', [condition], "A Pod with scheduling gates isn't scheduled until they are removed.")
  }
  mergeLabelKeys(pod, context)
  syncAppArmor(pod, context)
}

export function createWarnings(pod: Pod, { release }: Context): string[] {
  const problems = release.since(27) ? dnsLabel(pod.metadata.name ?? '', release) : []
  const ofName = `metadata.name: this is used in the Pod's hostname, which can result in surprising behavior; a DNS label is recommended: [${problems.join(' ')}]`
  return [...(problems.length > 0 ? [ofName] : []), ...podTemplateWarnings(pod, Field.root(release))]
}
