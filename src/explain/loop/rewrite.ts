// Rewrites the managed object in a manifest's text, and leaves the objects around it alone.
import { jsonText } from '../../values/go-text.ts'
import type { Json, JsonObject } from '../../values/json.ts'
import { comparePaths, pathText, valueAt, type Path } from '../../values/path.ts'
import { readDocuments } from '../../yaml/documents.ts'
import { replaceDocuments } from '../../yaml/replace-documents.ts'
import { counterpart, withValue } from '../differences.ts'
import type { Subject } from './subject.ts'

const ALLOCATED_IN_SERVICE = /^spec\.(?:clusterIPs?(?:\[\d+\])?|healthCheckNodePort|ports\[\d+\]\.nodePort)$/
/** The volume that admission adds to a Pod has a random name. */
const TOKEN_VOLUME = '"kube-api-access-'

/** Whether the server chose the value at a path, and would choose another in another cluster. */
export function isAllocated(live: JsonObject | null, path: Path): boolean {
  if (live?.kind === 'Service') return ALLOCATED_IN_SERVICE.test(pathText(path)) && valueAt(live, path) !== 'None'
  const value = jsonText(valueAt(live, path))
  const uid = valueAt(live, ['metadata', 'uid'])
  return value.includes(TOKEN_VOLUME) || (typeof uid === 'string' && value.includes(uid))
}

/** The text with the live value at each of the paths, or with nothing there. */
export function rewrite(
  text: string,
  { submitted, address, source }: Subject,
  live: JsonObject | null,
  paths: Path[],
  how: 'take-live' | 'leave-out',
): string {
  let manifest: Json | undefined = submitted
  for (const path of paths.toSorted(comparePaths)) {
    const place = counterpart(path, live, manifest, address.resource.shape) ?? path
    manifest = withValue(manifest, place, how === 'take-live' ? valueAt(live, path) : undefined)
  }
  // The server never repeats stringData, so its values belong under data.
  if (submitted.stringData && valueAt(manifest, ['stringData']) === undefined)
    manifest = withValue(manifest, ['data'], live?.data)
  const documents = readDocuments(text)
  return replaceDocuments(text, documents, (document, index) =>
    index === source.document && 'value' in document ? withValue(document.value, source.path, manifest) : undefined,
  )
}
