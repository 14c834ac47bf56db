// A JSON patch or a merge patch can change what the object claims to be.
import { quote } from '../values/go-text.ts'
import type { Json, JsonObject } from '../values/json.ts'
import type { Resource } from '../kinds/kind.ts'
import type { Release } from '../releases/release.ts'
import { notA } from '../schema/misfit-text.ts'
import { ALL_RESOURCES, groupOf, typeName, versionOf } from '../schema/resources.ts'

const NO_TYPE = "couldn't get version/kind; json parse error: "

/** The place in the server's source where its table of types is made. */
function schemeName(release: Release): string {
  if (release.minor === 29) return 'pkg/runtime/scheme.go:100'
  return `${release.before(24) ? 'k8s.io/kubernetes/' : ''}pkg/api/legacyscheme/scheme.go:30`
}

export const notAnObject = (value: Json): string =>
  NO_TYPE +
  notA('struct { APIVersion string "json:\\"apiVersion,omitempty\\""; Kind string "json:\\"kind,omitempty\\"" }', value)

export function claimedTypeProblem(json: JsonObject, view: Resource, release: Release): string | undefined {
  if (view.custom || (json.apiVersion === view.apiVersion && json.kind === view.kind)) return undefined
  const claimedVersion = json.apiVersion ?? ''
  const claimedKind = json.kind ?? ''
  if (typeof claimedVersion !== 'string') return NO_TYPE + notA('string', claimedVersion, '.apiVersion')
  if (typeof claimedKind !== 'string') return NO_TYPE + notA('string', claimedKind, '.kind')
  const apiVersion = claimedVersion || view.apiVersion
  const kind = claimedKind || view.kind
  if (apiVersion.split('/').length > 2) return `unexpected GroupVersion string: ${apiVersion}`
  if (typeName({ apiVersion, kind }) === typeName(view)) return undefined
  if (!ALL_RESOURCES.some((known) => known.apiVersion === apiVersion && known.kind === kind))
    return `no kind ${quote(kind)} is registered for version ${quote(apiVersion)} in scheme "${schemeName(release)}"`
  if (kind === view.kind) return undefined
  return `converting (${versionOf(apiVersion)}.${kind}) to (${groupOf(view.apiVersion).split('.')[0] || 'core'}.${view.kind}): unknown conversion`
}
