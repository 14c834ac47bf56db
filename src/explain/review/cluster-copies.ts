// An export of a cluster often holds objects of the manifests themselves, such as a chart's CRDs and its namespace.
// Written over those copies, the manifests would meet owners and conflicts that they don't have.
import { groupOf } from '../../schema/resources.ts'
import { jsonText } from '../../values/go-text.ts'
import { isObject, type Json } from '../../values/json.ts'
import { valueAt } from '../../values/path.ts'
import { readDocuments, withLineFeeds, type Document } from '../../yaml/documents.ts'
import { linesBetween } from '../../yaml/positions.ts'
import type { FileDocument } from './documents.ts'

function objectsIn(document: Document): Json[] {
  if ('problem' in document) return []
  const items = valueAt(document.value, ['items'])
  return Array.isArray(items) ? items : [document.value]
}

function identityOf(object: Json, defaultNamespace: string): string {
  const text = (...path: string[]): string => {
    const value = valueAt(object, path)
    return typeof value === 'string' ? value : ''
  }
  const namespace = text('metadata', 'namespace') || defaultNamespace
  return JSON.stringify([groupOf(text('apiVersion')), text('kind'), namespace, text('metadata', 'name')])
}

/** The cluster's text without the objects that these documents hold too. Its other documents keep their lines. */
export function withoutCopies(
  cluster: string | undefined,
  documents: FileDocument[],
  namespace = 'default',
): string | undefined {
  if (!cluster) return cluster
  const held = new Set(
    documents.flatMap(({ document }) => objectsIn(document)).map((object) => identityOf(object, namespace)),
  )
  const isCopy = (object: Json): boolean => held.has(identityOf(object, namespace))
  const clusterDocuments = readDocuments(cluster)
  if (!clusterDocuments.some((document) => objectsIn(document).some(isCopy))) return cluster
  let text = ''
  let line = 1
  for (const document of clusterDocuments) {
    const objects = objectsIn(document)
    const items = objects.filter((object) => !isCopy(object))
    if (objects.length > 0 && items.length === 0) continue
    const list = 'value' in document && isObject(document.value) && items.length < objects.length && document.value
    const own = list ? `${jsonText({ ...list, items })}\n` : withLineFeeds(document.part.text)
    const gap = Math.max(0, document.part.firstLine - line - 1)
    const heading = document.part.firstLine === 1 && !own.startsWith('{') ? '' : `${'\n'.repeat(gap)}---\n`
    text += heading + own
    line += linesBetween(heading + own, 0, Infinity)
  }
  return text
}
