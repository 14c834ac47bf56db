// Finds the resource of each rendered object. Helm sends nothing unless all of them have one.
import type { Resource } from '../../kinds/kind.ts'
import type { Server } from '../../server/request.ts'
import { quote } from '../../values/go-text.ts'
import type { Json } from '../../values/json.ts'
import type { Problem } from '../../yaml/documents.ts'
import { limitMessage, LIMITS } from '../../yaml/limits.ts'
import { findResource } from '../connection.ts'
import type { ReleasedObject } from '../history.ts'
import { metadataText } from '../kubectl/each-manifest.ts'
import { decodedEntries, stoppingProblem, type Manifest, type Source } from '../kubectl/manifests.ts'
import { schemaProblem } from '../kubectl/schema-check.ts'
import type { RenderedDocument } from './render.ts'

/** Why Helm gives up before it writes anything, and the object that it is about. */
export interface Obstacle {
  source: Source
  submitted?: Json
  problem: Problem
}

export interface Build {
  objects: ReleasedObject[]
  obstacles: Obstacle[]
}

/** Helm reads a render with kubectl's code, from a stream that has no name, and has no flag to suggest. */
const inHelmsWords = (problem: Problem): Problem => ({
  ...problem,
  message: problem.message.replace('"STDIN"', '""').replace(/; if you choose to ignore these errors, .*$/, ''),
})

export const noMatchMessage = (manifest: Manifest): string =>
  `resource mapping not found for name: ${quote(metadataText(manifest, 'name'))} namespace: ${quote(metadataText(manifest, 'namespace'))} from "": ` +
  `no matches for kind ${quote(manifest.kind)} in version ${quote(manifest.apiVersion)}\nensure CRDs are installed first`

/** Helm checks the schema itself where the server can't: on old releases, and for the items of a List. */
const checksSchema = ({ release }: Server, { path }: Source): boolean =>
  path.length > 0 || !release.enabled('ServerSideFieldValidation')

interface Found {
  source: Source
  manifest: Manifest
  resource: Resource
}

async function resolve(
  server: Server,
  { source, document }: RenderedDocument,
  obstacles: Obstacle[],
): Promise<Found[]> {
  const found: Found[] = []
  for (const entry of decodedEntries(document, source)) {
    if ('problem' in entry) {
      obstacles.push({ source: entry.source, submitted: document.value, problem: inHelmsWords(entry.problem) })
      continue
    }
    const resource = await findResource(server, entry.manifest)
    if (resource) found.push({ ...entry, resource })
    else {
      const problem = { message: noMatchMessage(entry.manifest), line: entry.source.line }
      obstacles.push({ source: entry.source, submitted: entry.manifest, problem })
    }
  }
  return found
}

export async function build(
  server: Server,
  documents: RenderedDocument[],
  { step, namespace }: { step: number; namespace: string },
): Promise<Build> {
  const objects: ReleasedObject[] = []
  const obstacles: Obstacle[] = []
  for (const rendered of documents) {
    const { source, document } = rendered
    const untyped = stoppingProblem(document, { verb: 'apply' })
    const found = untyped ? [] : await resolve(server, rendered, obstacles)
    const message = schemaProblem(found.filter((one) => checksSchema(server, one.source)))
    const invalid = message ? { message, line: source.line } : untyped
    if (invalid) {
      // Helm reads no further than the first document that fails validation.
      obstacles.push({ source, submitted: document.value, problem: inHelmsWords(invalid) })
      break
    }
    for (const { manifest, resource, source: place } of found) {
      const address = {
        resource,
        name: metadataText(manifest, 'name'),
        namespace: resource.namespaced ? metadataText(manifest, 'namespace') || namespace : undefined,
      }
      objects.push({ address, manifest, origin: { step, source: place } })
    }
    if (objects.length > LIMITS.documents)
      return {
        objects: [],
        obstacles: [{ source, problem: { message: limitMessage('documents'), line: source.line } }],
      }
  }
  return { objects, obstacles }
}
