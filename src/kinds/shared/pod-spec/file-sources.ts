// The volume sources whose files the kubelet writes: Secrets, ConfigMaps, the downward API and projections.
import { checkPresent, fails } from '../../../checks/common.ts'
import type { Field } from '../../../errors/field.ts'
import { isRepeat } from '../../../values/lists.ts'
import type {
  DownwardAPIVolumeFile,
  KeyToPath,
  ProjectedVolumeSource,
  ServiceAccountTokenProjection,
} from '../../../schema/generated/types/core-v1.ts'
import { checkFieldRef, checkResourceRef } from './downward-api.ts'
import { checkFilePath } from './file-paths.ts'
import { rareRules } from './rare-rules.ts'
import { inStoredSpec, type Scope } from './scope.ts'

const CONFLICT = 'conflicting duplicate paths'

export function checkMode(mode: number | undefined, field: Field): void {
  if (mode !== undefined && (mode < 0 || mode > 0o777))
    field.invalid(mode, 'must be a number between 0 and 0777 (octal), both inclusive')
}

export function checkKeyToPath(item: KeyToPath, field: Field): void {
  checkPresent(item, field, 'key', 'path')
  checkFilePath(item.path, field.at('path'))
  checkMode(item.mode, field.at('mode'))
}

/** `field` is at the source: the server leaves the item's index out. */
export function checkDownwardFile(file: DownwardAPIVolumeFile, field: Field, scope: Scope): void {
  const { path, fieldRef, resourceFieldRef, mode } = file
  checkPresent(file, field, 'path')
  checkFilePath(path, field.at('path'))
  if (fieldRef) {
    checkFieldRef(fieldRef, field.at('fieldRef'), 'file')
    if (resourceFieldRef) field.invalid('resource', 'fieldRef and resourceFieldRef can not be specified simultaneously')
  } else if (resourceFieldRef) checkResourceRef(resourceFieldRef, field.at('resourceFieldRef'), 'file', scope)
  else field.required('one of fieldRef and resourceFieldRef is required')
  checkMode(mode, field.at('mode'))
}

const hadEscapingToken = inStoredSpec(({ volumes = [] }, field) =>
  volumes
    .flatMap(({ projected }) => projected?.sources ?? [])
    .some(({ serviceAccountToken }) => fails(field, (aside) => checkFilePath(serviceAccountToken?.path ?? '', aside))),
)

function checkToken(token: ServiceAccountTokenProjection, field: Field, volume: Field, scope: Scope): void {
  const { expirationSeconds: seconds = 0, path } = token
  if (seconds < 600) field.at('expirationSeconds').invalid(seconds, 'may not specify a duration less than 10 minutes')
  if (seconds > 2 ** 32)
    field.at('expirationSeconds').invalid(seconds, 'may not specify a duration larger than 2^32 seconds')
  if (!path) volume.at('path').required()
  else if (field.release.since(30) && !hadEscapingToken(scope, field)) checkFilePath(path, volume.at('path'))
}

export function checkProjected({ defaultMode, sources = [] }: ProjectedVolumeSource, field: Field, scope: Scope): void {
  checkMode(defaultMode, field.at('defaultMode'))
  const paths = new Set<string>()
  const claim = (path: string | undefined, shown = path): void => {
    if (path && isRepeat(paths, path)) field.invalid(shown, CONFLICT)
  }
  sources.forEach((source, index) => {
    const at = field.at('sources', index)
    const { downwardAPI, serviceAccountToken, clusterTrustBundle, podCertificate } = source
    for (const sort of ['secret', 'configMap'] as const) {
      const keys = source[sort]
      if (keys) checkPresent(keys, at.at(sort), 'name')
      keys?.items?.forEach((item, position) => {
        checkKeyToPath(item, at.at(sort, 'items', position))
        claim(item.path, keys.name ?? '')
      })
    }
    for (const file of downwardAPI?.items ?? []) {
      checkDownwardFile(file, at.at('downwardAPI'), scope)
      claim(file.path)
    }
    if (serviceAccountToken) checkToken(serviceAccountToken, at.at('serviceAccountToken'), field, scope)
    if (clusterTrustBundle)
      rareRules().checkTrustBundle(
        clusterTrustBundle,
        at.at(field.release.since(31) ? 'clusterTrustBundle' : 'clusterTrustBundlePEM'),
      )
    if (podCertificate) rareRules().checkCertificate(podCertificate, at.at('podCertificate'))
    if (clusterTrustBundle && isRepeat(paths, clusterTrustBundle.path)) field.invalid(clusterTrustBundle.path, CONFLICT)
    for (const key of ['credentialBundlePath', 'keyPath', 'certificateChainPath'] as const) claim(podCertificate?.[key])
    if (Object.values(source).filter(Boolean).length > 1)
      at.forbidden(`may not specify more than 1 volume type${field.release.since(31) ? ' per source' : ''}`)
  })
}
