// From 1.36 one ending of a name belongs to the admission configuration that a server reads from its own disk.
import type { Field } from '../../../errors/field.ts'
import type { Context, KubeObject } from '../../kind.ts'

const GATE = 'ManifestBasedAdmissionControlConfig'
const SUFFIX = '.static.k8s.io'
const RESERVED = `names ending with "${SUFFIX}" are reserved for static manifest-based configurations and cannot be managed via the API`

/** For a create. */
export function checkReservedName({ metadata: { name } }: KubeObject, root: Field): void {
  if (name?.endsWith(SUFFIX) && root.release.since(36) && root.release.enabled(GATE))
    root.at('metadata', 'name').invalid(name, RESERVED)
}

export function reservedNameWarnings({ metadata: { name } }: KubeObject, _old: unknown, context: Context): string[] {
  return name?.endsWith(SUFFIX) && context.release.since(36) ? [`metadata.name: ${RESERVED}`] : []
}
