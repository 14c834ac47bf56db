// Carries an object between the API versions of its kind.
import type { KubeObject, Resource } from '../kinds/kind.ts'
import type { Release } from '../releases/release.ts'

/** The same object where the versions are the same, and a copy otherwise. */
export function convert(object: KubeObject, from: Resource, to: Resource, release: Release): KubeObject {
  if (from.apiVersion === to.apiVersion) return object
  const converted =
    from.rules.convert?.(object, to.apiVersion, release) ??
    to.codec.decode(from.codec.encode(object), 'json', release).object
  return { ...converted, apiVersion: to.apiVersion }
}

/** The version that the kind's rules see, and that is stored. */
export function ruleResourceOf(resource: Resource, release: Release): Resource {
  const version = resource.rules.ruleVersion?.(release)
  return (version && resource.inVersion(version)) || resource
}
