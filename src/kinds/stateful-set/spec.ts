import { checkCounters, checkNotNegative, sameMeaning } from '../../checks/common.ts'
import type { Field } from '../../errors/field.ts'
import { dnsLabel } from '../../checks/names.ts'
import { isUsable, printedSelector } from '../../checks/selector.ts'
import type { Release } from '../../releases/release.ts'
import type { StatefulSetSpec, StatefulSetUpdateStrategy } from '../../schema/generated/types/apps-v1.ts'
import type { PodTemplateSpec } from '../../schema/generated/types/core-v1.ts'
import { checkClaimSpec } from '../persistent-volume-claim/spec.ts'
import { checkPodTemplate } from '../shared/pod-spec/index.ts'
import { checkShare, printedAmount, sizeOf } from '../shared/workload/amounts.ts'
import { checkRunsForever, checkSelectsTemplate, checkWorkloadSelector } from '../shared/workload/template.ts'

function checkStrategy(strategy: StatefulSetUpdateStrategy, field: Field): void {
  const { type, rollingUpdate } = strategy
  if (type === 'Recreate' && field.release.enabled('StatefulSetRecreateStrategy')) return
  if (type !== 'RollingUpdate' && type !== 'OnDelete')
    return field.invalid(strategy, "must be 'RollingUpdate' or 'OnDelete'")
  if (!rollingUpdate) return
  const at = field.at('rollingUpdate')
  if (type === 'OnDelete') return at.invalid(rollingUpdate, "only allowed for updateStrategy 'RollingUpdate'")
  const { partition, maxUnavailable } = rollingUpdate
  checkNotNegative(partition, at.at('partition'))
  checkShare(maxUnavailable, at.at('maxUnavailable'))
  if (maxUnavailable !== undefined && sizeOf(maxUnavailable) === 0)
    at.at('maxUnavailable').invalid(printedAmount(maxUnavailable), 'cannot be 0')
}

/** The template as its pods will have it: each claim template adds a volume, in place of any of the same name. */
function withClaimVolumes({ template, volumeClaimTemplates = [] }: StatefulSetSpec): PodTemplateSpec {
  const names = new Set(volumeClaimTemplates.map(({ metadata }) => metadata.name ?? ''))
  const volumes = [
    ...[...names].map((name) => ({ name, persistentVolumeClaim: { claimName: name } })),
    ...(template.spec.volumes ?? []).filter(({ name }) => !names.has(name)),
  ]
  return { ...template, spec: { ...template.spec, volumes, hostname: undefined, subdomain: undefined } }
}

/** A stored spec that breaks the rules can still be updated: its template then goes unchecked. */
function isSound(spec: StatefulSetSpec, field: Field): boolean {
  const aside = field.aside()
  checkSpec(spec, aside)
  checkPodTemplate(withClaimVolumes(spec), spec.template, aside)
  return aside.errors.length === 0
}

function checkTemplate(spec: StatefulSetSpec, old: StatefulSetSpec | undefined, field: Field): void {
  if (!isUsable(spec.selector, field)) return
  if (field.release.since(34) && (!old || isSound(old, field)))
    checkPodTemplate(withClaimVolumes(spec), old?.template, field)
  // Every release checks the template's labels and annotations by themselves, so 1.34 lists their errors twice.
  const aside = field.aside()
  checkPodTemplate(spec.template, old?.template, aside)
  const depth = field.path.length
  field.errors.push(...aside.errors.filter(({ path }) => path[depth] !== 'spec'))
}

function checkSpec(spec: StatefulSetSpec, field: Field): void {
  const { podManagementPolicy, persistentVolumeClaimRetentionPolicy: retention, selector, template } = spec
  if (podManagementPolicy !== 'OrderedReady' && podManagementPolicy !== 'Parallel')
    field.at('podManagementPolicy').invalid(podManagementPolicy, "must be 'OrderedReady' or 'Parallel'")
  checkStrategy(spec.updateStrategy, field.at('updateStrategy'))
  if (retention)
    for (const when of ['whenDeleted', 'whenScaled'] as const)
      field.at('persistentVolumeClaimRetentionPolicy', when).oneOf(retention[when], ['Retain', 'Delete'])
  checkCounters(spec, ['replicas', 'minReadySeconds'], field)
  checkNotNegative(spec.ordinals?.start, field.at('ordinals', 'start'))
  checkWorkloadSelector(selector, 'statefulset', field.at('selector'))
  if (isUsable(selector, field)) checkSelectsTemplate(selector, template, field.at('template'))
  else field.at('selector').invalid(printedSelector(selector), '')
  checkRunsForever(template, 'StatefulSet', field.at('template'))
}

export function checkNewSpec(spec: StatefulSetSpec, field: Field): void {
  const { release } = field
  checkSpec(spec, field)
  checkTemplate(spec, undefined, field.at('template'))
  if (spec.serviceName && release.since(33))
    field.at('serviceName').invalid(spec.serviceName, dnsLabel(spec.serviceName, release))
  if (release.since(34))
    spec.volumeClaimTemplates?.forEach((claim, index) =>
      checkClaimSpec(claim.spec, undefined, field.at('volumeClaimTemplates', index, 'spec')),
    )
}

/** In the order of the server's message. */
function mutableFields(release: Release): (keyof StatefulSetSpec)[] {
  const since = (minor: number, name: keyof StatefulSetSpec): (keyof StatefulSetSpec)[] =>
    release.since(minor) ? [name] : []
  return [
    'replicas',
    ...since(26, 'ordinals'),
    'template',
    'updateStrategy',
    ...since(33, 'revisionHistoryLimit'),
    ...since(23, 'persistentVolumeClaimRetentionPolicy'),
    ...(release.enabled('StatefulSetMinReadySeconds') ? (['minReadySeconds'] as const) : []),
  ]
}

export function checkSpecUpdate(spec: StatefulSetSpec, old: StatefulSetSpec, field: Field): void {
  checkSpec(spec, field)
  checkTemplate(spec, old, field.at('template'))
  const mutable = mutableFields(field.release)
  const unchanged = Object.fromEntries(mutable.map((name) => [name, old[name]]))
  if (sameMeaning({ ...spec, ...unchanged }, old)) return
  const names = mutable.map((name) => `'${name}'`)
  const last = names.pop()
  field.forbidden(
    `updates to statefulset spec for fields other than ${names.join(', ')}${names.length === 2 ? ',' : ''} and ${last} are forbidden`,
  )
}
