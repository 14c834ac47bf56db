// The little that an update may change in a Pod's spec.
import { checkPresent, LARGEST_INT32, rangeProblems, sameMeaning } from '../../checks/common.ts'
import { Printed } from '../../errors/field-error.ts'
import type { Field } from '../../errors/field.ts'
import { setDefault } from '../../provenance/reasons.ts'
import { jsonText } from '../../values/go-text.ts'
import { clone } from '../../values/json.ts'
import { lastByName } from '../../values/lists.ts'
import type { Release } from '../../releases/release.ts'
import type { Container, Pod, PodSpec, Toleration } from '../../schema/generated/types/core-v1.ts'
import { differences, differenceText } from '../shared/difference.ts'
import type { Context } from '../kind.ts'
import { checkImageSpacing } from '../shared/pod-spec/containers.ts'

import { allowsComparisons, checkTolerations } from '../shared/pod-spec/tolerations.ts'
import { keepStatus } from '../shared/strategy.ts'
import { defaultsResourcesOnCreate } from './defaults.ts'
import { checkGatedPlacement, withOldPlacement } from './gated-update.ts'
import { changesQos, withOldCpuAndMemory } from './resize.ts'
import { checkPod, checkPodMetadataUpdate } from './validate.ts'
import { finishUpdate, markResize } from './preparation.ts'

const MUTABLE = [
  '`spec.containers[*].image`',
  '`spec.initContainers[*].image`',
  '`spec.activeDeadlineSeconds`',
  '`spec.tolerations` (only additions to existing tolerations)',
  '`spec.terminationGracePeriodSeconds` (allow it to be set to 1 if it was previously negative)',
]

/** Before the resize subresource came, a plain update could resize. */
const resizesInPlace = (release: Release): boolean => release.before(32) && release.enabled('InPlacePodVerticalScaling')

export function prepareUpdate(pod: Pod, old: Pod, { release }: Context): void {
  keepStatus(pod, old)
  if (old.spec.resources && defaultsResourcesOnCreate(release))
    setDefault(
      pod.spec,
      'resources',
      clone(old.spec.resources),
      'Kept from the existing Pod, because the update left it out.',
    )
  if (resizesInPlace(release)) markResize(pod, old)
  finishUpdate(pod, old, release)
}

/** Returns whether the checks go on. */
function checkImages(containers: Container[] = [], old: Container[] = [], field: Field): boolean {
  if (containers.length !== old.length) field.forbidden('pod updates may not add or remove containers')
  else
    containers.forEach((container, index) => {
      checkPresent(container, field.at(index), 'image')
      checkImageSpacing(container, field.at(index))
    })
  return containers.length === old.length
}

/** Returns whether the checks go on. */
function checkDeadline(
  { activeDeadlineSeconds: seconds }: PodSpec,
  { activeDeadlineSeconds: old }: PodSpec,
  field: Field,
): boolean {
  if (seconds === undefined) {
    if (old !== undefined)
      field.invalid(new Printed('null', '"null"'), 'must not update from a positive integer to nil value')
    return true
  }
  const problems = rangeProblems(seconds, 0, LARGEST_INT32)
  if (problems.length === 0 && old !== undefined && seconds > old)
    problems.push('must be less than or equal to previous value')
  field.invalid(seconds, problems)
  return problems.length === 0
}

function checkTolerationsKept({ tolerations = [] }: PodSpec, old: PodSpec, field: Field): void {
  const timeless = (toleration: Toleration): string => jsonText({ ...toleration, tolerationSeconds: undefined })
  const sent = new Set(tolerations.map(timeless))
  if (old.tolerations?.some((stored) => !sent.has(timeless(stored))))
    field.forbidden('existing toleration can not be modified except its tolerationSeconds')
  else checkTolerations(tolerations, field, allowsComparisons(old, field.release))
}

function checkNoNewGates({ schedulingGates = [] }: PodSpec, old: PodSpec, field: Field): void {
  const stored = lastByName(old.schedulingGates)
  for (const [name, index] of new Map(schedulingGates.map((gate, at) => [gate.name, at])))
    if (!stored.has(name))
      field.at(index, 'name').forbidden(`only deletion is allowed, but found new scheduling gate '${name}'`)
}

/** The new spec with every allowed change undone: what still differs is refused. */
function withoutAllowedChanges(spec: PodSpec, old: PodSpec, release: Release): PodSpec {
  const { activeDeadlineSeconds, schedulingGates, tolerations } = old
  const withOldImages = (list: 'containers' | 'initContainers'): Container[] | undefined =>
    spec[list]?.map((container, index) => {
      const stored = old[list]?.[index] ?? container
      const resized =
        list === 'containers' && resizesInPlace(release) ? withOldCpuAndMemory(container, stored, release) : container
      return { ...resized, image: stored.image }
    })
  return {
    ...(schedulingGates?.length ? withOldPlacement(spec, old) : spec),
    containers: withOldImages('containers'),
    initContainers: withOldImages('initContainers'),
    activeDeadlineSeconds,
    schedulingGates,
    tolerations,
  }
}

export function validateUpdate(pod: Pod, old: Pod, root: Field): void {
  const { release } = root
  const { spec } = pod
  const field = root.at('spec')
  checkPodMetadataUpdate(pod, old, root)
  checkPod(pod, old, root)
  for (const list of ['containers', 'initContainers'] as const)
    if (!checkImages(spec[list], old.spec[list], field.at(list))) return
  if (!checkDeadline(spec, old.spec, field.at('activeDeadlineSeconds'))) return
  checkTolerationsKept(spec, old.spec, field.at('tolerations'))
  checkNoNewGates(spec, old.spec, field.at('schedulingGates'))
  if (sameMeaning(spec, old.spec)) return
  if (release.before(32) && changesQos(pod, old, release))
    root.at('metadata').invalid(pod.status.qosClass ?? '', 'Pod QoS is immutable')
  if (old.spec.schedulingGates?.length) checkGatedPlacement(spec, old.spec, field)
  const rest = withoutAllowedChanges(spec, old.spec, release)
  if (sameMeaning(rest, old.spec)) return
  const mutable = [
    ...MUTABLE,
    ...(resizesInPlace(release) ? ['`spec.containers[*].resources` (for CPU/memory only)'] : []),
  ]
  field.forbidden(
    `pod updates may not change fields other than ${mutable.join(',')}\n${differenceText(differences(old.spec, rest, ['spec']))}`,
  )
}
