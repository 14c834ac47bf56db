// A custom resource stays JSON but for its metadata. Reading it prunes it.
import { errorText } from '../../errors/field-error.ts'
import { Field } from '../../errors/field.ts'
import { jsonText } from '../../values/go-text.ts'
import { clone, compacted, type JsonObject } from '../../values/json.ts'
import type { Path } from '../../values/path.ts'
import type { Codec, KubeObject, Reading } from '../../schema/codec.ts'
import { encode, throughStorage } from '../../schema/encode.ts'
import { groupOf, versionOf } from '../../schema/resources.ts'
import { notA } from '../../schema/misfit-text.ts'
import { coerceEmbedded, readMetadata } from './embedded.ts'
import { pruneNulls, pruneUnknown } from './prune.ts'
import type { Version } from './version.ts'

/** Changes `object`. Returns the unknown fields, and reports embedded resources that can't be read. */
function fit(object: JsonObject, { schema, prunes, metadataShape, release }: Version, root: Field): Path[] {
  const unknown = prunes ? pruneUnknown(object, schema, true) : []
  if (prunes && release.since(20)) pruneNulls(object, schema)
  return [...unknown, ...coerceEmbedded(object, schema, root, metadataShape)]
}

/** A patch can change what an object claims to be. Another kind isn't pruned, and an unknown version has no schema. */
function asClaimedBy({ apiVersion, kind }: JsonObject, version: Version): Version {
  if (typeof apiVersion !== 'string') return version
  const { group, versions = [] } = version.definition.spec
  if (kind !== version.kind || groupOf(apiVersion) !== group) return { ...version, prunes: false }
  return versions.some(({ name }) => name === versionOf(apiVersion)) ? version : { ...version, schema: undefined }
}

function typeProblem(json: JsonObject): Reading['problem'] {
  for (const name of ['apiVersion', 'kind']) {
    const value = json[name] ?? ''
    if (typeof value === 'string') continue
    const why = notA('string', value, `.${name}`)
    return { message: `couldn't get version/kind; json parse error: ${why}`, path: [name] }
  }
  if (typeof json.apiVersion === 'string' && json.apiVersion.split('/').length > 2)
    return { message: `unexpected GroupVersion string: ${json.apiVersion}`, path: ['apiVersion'] }
  return json.kind ? undefined : { message: `Object 'Kind' is missing in '${jsonText(json)}'`, path: ['kind'] }
}

export function customCodec(version: Version): Codec {
  const { metadataShape, release } = version
  const withoutMetadata = (object: KubeObject | JsonObject): JsonObject => clone({ ...object, metadata: undefined })
  return {
    decode(json, reader) {
      const { metadata, unknown, problem } = readMetadata(json.metadata, metadataShape)
      const body = withoutMetadata(json)
      const root = Field.root(release)
      // What server-side apply has merged is validated as it is, and pruned only on its way into storage.
      const pruned = reader === 'json' ? fit(body, asClaimedBy(json, version), root) : []
      const [error] = root.errors
      return {
        object: Object.assign(body, { metadata }),
        unknown: [...unknown.map((path) => ['metadata', ...path]), ...pruned],
        problem:
          typeProblem(json) ??
          (problem && { ...problem, path: ['metadata', ...problem.path] }) ??
          (error && { message: errorText(error, release), path: error.path }),
      }
    },
    encode(object) {
      const metadata = encode(object.metadata, metadataShape) as JsonObject
      if (metadata.creationTimestamp === null) delete metadata.creationTimestamp
      return { ...withoutMetadata(object), metadata: compacted(metadata) }
    },
    throughStorage(object) {
      const body = withoutMetadata(object)
      fit(body, version, Field.root(release))
      return { ...body, metadata: throughStorage(object.metadata, metadataShape) } as KubeObject
    },
  }
}
