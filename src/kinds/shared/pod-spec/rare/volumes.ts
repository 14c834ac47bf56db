// The volume sources that few Pods have, and warnings about those that are on their way out.
import { checkPresent, checkRequiredChoice } from '../../../../checks/common.ts'
import { checkAnnotations, checkLabels } from '../../../../checks/labels.ts'
import type { Field } from '../../../../errors/field.ts'
import type { Release } from '../../../../releases/release.ts'
import type { PersistentVolumeClaimTemplate, PodSpec, Volume } from '../../../../schema/generated/types/core-v1.ts'
import { checkClaimSpec } from '../../../persistent-volume-claim/spec.ts'
import { checkDescendingPath } from '../file-paths.ts'
import { PULL_POLICIES } from '../image.ts'
import type { Warn } from '../parts.ts'
import type { Scope } from '../scope.ts'
import type { SourceChecks, Sources } from '../volumes.ts'
import { sourceField, STORAGE_CHECKS } from './storage-sources.ts'

function checkClaimTemplate({ metadata, spec }: PersistentVolumeClaimTemplate, field: Field): void {
  checkAnnotations(metadata.annotations, field.at('metadata', 'annotations'))
  checkLabels(metadata.labels, field.at('metadata', 'labels'))
  for (const [key, value] of Object.entries(metadata))
    if (key !== 'annotations' && key !== 'labels' && value !== undefined)
      field
        .at('metadata')
        .alias(key === 'uid' ? 'uID' : key, key)
        .forbidden(`cannot be set${field.release.since(26) ? '' : ' for an ephemeral volume'}`)
  checkClaimSpec(spec, undefined, field.at('spec'))
}

const CHECKS: Partial<SourceChecks> = {
  ...STORAGE_CHECKS,
  gitRepo(source, field) {
    checkPresent(source, field, 'repository')
    checkDescendingPath(source.directory ?? '', field.at('directory'))
  },
  ephemeral({ volumeClaimTemplate }, field) {
    if (volumeClaimTemplate) checkClaimTemplate(volumeClaimTemplate, field.at('volumeClaimTemplate'))
    else field.at('volumeClaimTemplate').required()
  },
  image(source, field, { pod }) {
    if (pod || field.release.since(37)) checkPresent(source, field, 'reference')
    checkRequiredChoice(source.pullPolicy, field.at('pullPolicy'), PULL_POLICIES)
  },
}

/** `field` is at the volume. */
export function checkRareSource<K extends keyof Sources>(
  sort: K,
  source: Sources[K],
  field: Field,
  scope: Scope,
): void {
  const check: SourceChecks[K] | undefined = CHECKS[sort]
  if (!check) throw new Error(`the volume source ${sort} has no check`)
  check(source, sourceField(field, sort), scope)
}

/** The numbers are minor versions. */
const VOLUMES: { sort: keyof Volume; firstWarned: number; deprecated: number; removed: number }[] = [
  { sort: 'photonPersistentDisk', firstWarned: 22, deprecated: 11, removed: 16 },
  { sort: 'scaleIO', firstWarned: 22, deprecated: 16, removed: 22 },
  { sort: 'flocker', firstWarned: 22, deprecated: 22, removed: 25 },
  { sort: 'storageos', firstWarned: 22, deprecated: 22, removed: 25 },
  { sort: 'quobyte', firstWarned: 22, deprecated: 22, removed: 25 },
  { sort: 'glusterfs', firstWarned: 25, deprecated: 25, removed: 26 },
  { sort: 'cephfs', firstWarned: 28, deprecated: 28, removed: 31 },
  { sort: 'rbd', firstWarned: 28, deprecated: 28, removed: 31 },
]

function volumeFate(removed: number, release: Release): string {
  if (release.since(26) || removed < 25) return `non-functional in v1.${removed}+`
  return removed === 25
    ? 'support removal is planned in v1.26'
    : 'this feature will be removed soon after in a subsequent release'
}

export function volumeWarnings({ volumes }: PodSpec, field: Field, warn: Warn): void {
  const { release } = field
  volumes?.forEach((volume, index) => {
    const at = field.at('volumes', index)
    const isDisabled = release.since(33) && !release.enabled('GitRepoVolumeDriver')
    if (volume.gitRepo)
      warn(at.at('gitRepo'), `deprecated in v1.11${isDisabled ? ', and disabled by default in v1.33+' : ''}`)
    for (const { sort, firstWarned, deprecated, removed } of VOLUMES)
      if (volume[sort] && release.since(firstWarned))
        warn(
          at.at(sort === 'storageos' ? 'storageOS' : sort),
          `deprecated in v1.${deprecated}, ${volumeFate(removed, release)}`,
        )
  })
}
