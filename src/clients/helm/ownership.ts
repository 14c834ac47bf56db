// The label and annotations by which Helm knows an object as its own, and its refusal to adopt any other.
import { quote } from '../../values/go-text.ts'
import { isObject, type Json, type JsonObject } from '../../values/json.ts'
import { valueAt } from '../../values/path.ts'
import { withMetadata } from '../kubectl/simple-verbs.ts'

export interface ReleaseName {
  name: string
  namespace: string
}

const MANAGED_BY = 'app.kubernetes.io/managed-by'
const RELEASE_NAME = 'meta.helm.sh/release-name'
const RELEASE_NAMESPACE = 'meta.helm.sh/release-namespace'

const marksOf = ({ name, namespace }: ReleaseName): Record<'labels' | 'annotations', Record<string, string>> => ({
  labels: { [MANAGED_BY]: 'Helm' },
  annotations: { [RELEASE_NAME]: name, [RELEASE_NAMESPACE]: namespace },
})

/** Helm reads a null among labels or annotations as empty text. */
function textsOf(object: JsonObject, key: 'labels' | 'annotations'): JsonObject {
  const map = valueAt(object, ['metadata', key])
  return Object.fromEntries(Object.entries(isObject(map) ? map : {}).map(([name, value]) => [name, value ?? '']))
}

export function withMarks(manifest: JsonObject, release: ReleaseName): JsonObject {
  const { labels, annotations } = marksOf(release)
  return withMetadata(manifest, {
    labels: { ...textsOf(manifest, 'labels'), ...labels },
    annotations: { ...textsOf(manifest, 'annotations'), ...annotations },
  })
}

/** Why Helm won't adopt an object that exists. Nothing if it will. */
export function adoptionProblem(live: JsonObject, release: ReleaseName): string | undefined {
  const { labels, annotations } = marksOf(release)
  const faultsOf = (sort: 'label' | 'annotation', wanted: Record<string, string>): string[] =>
    Object.entries(wanted).flatMap(([key, value]) => {
      const found = valueAt(live, ['metadata', `${sort}s`, key])
      if (found === value) return []
      const fault =
        typeof found === 'string'
          ? `key ${quote(key)} must equal ${quote(value)}: current value is ${quote(found)}`
          : `missing key ${quote(key)}: must be set to ${quote(value)}`
      return [`${sort} validation error: ${fault}`]
    })
  const faults = [...faultsOf('label', labels), ...faultsOf('annotation', annotations)]
  return faults.length > 0 ? ['invalid ownership metadata', ...faults].join('; ') : undefined
}

export const isKept = (live: JsonObject): boolean =>
  valueAt(live, ['metadata', 'annotations', 'helm.sh/resource-policy']) === 'keep'

/** The release that an object says it belongs to. */
export function releaseOn(object: Json | undefined): ReleaseName | undefined {
  const name = valueAt(object, ['metadata', 'annotations', RELEASE_NAME])
  const namespace = valueAt(object, ['metadata', 'annotations', RELEASE_NAMESPACE])
  if (typeof name !== 'string') return undefined
  return { name, namespace: typeof namespace === 'string' ? namespace : 'default' }
}
