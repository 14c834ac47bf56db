// The checks that every write to a Pod's spec shares.
import type { Field } from '../../errors/field.ts'
import { dnsSubdomain } from '../../checks/names.ts'
import type { Pod } from '../../schema/generated/types/core-v1.ts'
import { checkMetadata, checkMetadataUpdate } from '../shared/metadata.ts'
import { CONTAINER_APPARMOR, isMirror, MIRROR } from '../shared/pod-spec/annotation-keys.ts'
import { checkPodAnnotations, checkProfilesAgree } from '../shared/pod-spec/annotations.ts'
import { checkImageSpacing } from '../shared/pod-spec/containers.ts'
import { checkPodSpec } from '../shared/pod-spec/spec.ts'

export function checkPod(pod: Pod, old: Pod | undefined, root: Field): void {
  const { metadata, spec } = pod
  checkMetadata(metadata, root.at('metadata'), dnsSubdomain)
  checkPodAnnotations(pod, old, root.at('metadata', 'annotations'))
  checkPodSpec({ spec, old: old?.spec, pod: metadata }, root.at('spec'))
  for (const list of ['containers', 'initContainers'] as const)
    spec[list]?.forEach((container, index) => checkImageSpacing(container, root.at('spec', list, index)))
  if (isMirror(pod) && spec.resourceClaims?.length && root.release.since(33))
    root.key('').forbidden('static pods do not support resource claims')
  if (spec.serviceAccountName) return
  spec.volumes?.forEach(({ projected }, index) =>
    projected?.sources?.forEach(({ serviceAccountToken }, position) => {
      if (serviceAccountToken)
        root
          .at('spec', 'volumes', index, 'projected', 'sources', position, 'serviceAccountToken')
          .forbidden('must not be specified when serviceAccountName is not set')
    }),
  )
}

export function validate(pod: Pod, root: Field): void {
  const { ephemeralContainers, nodeName, schedulingGates } = pod.spec
  checkPod(pod, undefined, root)
  if (ephemeralContainers?.length) root.at('spec', 'ephemeralContainers').forbidden('cannot be set on create')
  if (nodeName && schedulingGates?.length)
    root.at('spec', 'nodeName').forbidden('cannot be set until all schedulingGates have been cleared')
  checkProfilesAgree(pod, root.at('spec'))
}

/** What a message calls an annotation that can't change during a Pod's life. `undefined` for any other. */
function fixedAnnotationName(key: string): string | undefined {
  if (key === MIRROR) return 'mirror pod annotation'
  return key.startsWith(CONTAINER_APPARMOR) ? 'AppArmor annotations' : undefined
}

/** The metadata's own rules for an update, and those of the annotations that are fixed for a Pod's life. */
export function checkPodMetadataUpdate(pod: Pod, old: Pod, root: Field): void {
  const field = root.at('metadata', 'annotations')
  const now = pod.metadata.annotations ?? {}
  const before = old.metadata.annotations ?? {}
  checkMetadataUpdate(pod.metadata, old.metadata, root.at('metadata'))
  for (const key of Object.keys({ ...before, ...now })) {
    const what = fixedAnnotationName(key)
    if (!what) continue
    if (before[key] === undefined) field.key(key).forbidden(`may not add ${what}`)
    else if ((now[key] ?? '') !== before[key]) field.key(key).forbidden(`may not remove or update ${what}`)
  }
  checkPodAnnotations(pod, old, field)
}
