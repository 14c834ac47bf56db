// Resources inside a resource (`x-kubernetes-embedded-resource`): their type and metadata are read and checked.
import type { Field } from '../../errors/field.ts'
import { isObject, type Json, type JsonObject } from '../../values/json.ts'
import { dns1035Label, pathSegment } from '../../checks/names.ts'
import { comparePaths, pathText, type Path } from '../../values/path.ts'
import { change } from '../../provenance/reasons.ts'
import type { Release } from '../../releases/release.ts'
import { decode } from '../../schema/decode.ts'
import { encode } from '../../schema/encode.ts'
import type { ObjectMeta } from '../../schema/generated/types/meta-v1.ts'
import { misfitText, reportedMisfit } from '../../schema/misfit-text.ts'
import type { Shape } from '../../schema/shape.ts'
import { checkBasicMetadata } from '../shared/metadata.ts'
import { untyped } from './printing.ts'
import { eachValue, EMBEDDED, type Schema } from './schema.ts'

export interface MetadataReading {
  metadata: ObjectMeta
  unknown: Path[]
  problem?: { message: string; path: Path }
}

/** `shape` is ObjectMeta's. */
export function readMetadata(json: Json | undefined, shape: Shape): MetadataReading {
  const { value, unknown, misfits } = decode(json ?? null, shape)
  const misfit = reportedMisfit(misfits, 'json')
  const problem = misfit && { message: misfitText(misfit, shape, 'json'), path: misfit.path }
  return { metadata: value as ObjectMeta, unknown: unknown.sort(comparePaths), problem }
}

/** A kind's name may have capitals. */
export const kindProblems = (kind: string, release: Release): string[] => {
  const problems = dns1035Label(kind.toLowerCase(), release)
  return problems.length > 0 ? [`may have mixed case, but should otherwise match: ${problems.join(',')}`] : []
}

function eachResource(
  value: Json,
  schema: Schema | undefined,
  root: Field,
  visit: (resource: JsonObject, field: Field) => void,
): void {
  eachValue(value, schema, root, (part, ofPart, field) => {
    if (ofPart[EMBEDDED] && isObject(part)) visit(part, field)
  })
}

/**
 * Rewrites each embedded resource's metadata as the server's own type holds it, and returns the fields that this drops.
 * What can't be read is reported and dropped too.
 */
export function coerceEmbedded(value: Json, schema: Schema | undefined, root: Field, shape: Shape): Path[] {
  const dropped: Path[] = []
  eachResource(value, schema, root, (resource, field) => {
    for (const name of ['apiVersion', 'kind']) {
      if (resource[name] === undefined || typeof resource[name] === 'string') continue
      field.at(name).invalid(untyped(resource[name]), 'must be a string')
      delete resource[name]
    }
    if (resource.metadata === undefined) return
    const { metadata, unknown, problem } = readMetadata(resource.metadata, shape)
    if (problem) field.at('metadata').invalid(untyped(resource.metadata), problem.message)
    // The server writes a map's key in brackets here.
    const prefix = pathText(field.path) === field.toString() ? field.path : [field.toString()]
    dropped.push(...unknown.map((path) => [...prefix, 'metadata', ...path]))
    const written = encode(metadata, shape) as JsonObject
    if (written.creationTimestamp === null) delete written.creationTimestamp
    change(
      resource,
      'metadata',
      written,
      "An embedded resource's metadata keeps only the fields that all metadata has.",
    )
  })
  return dropped
}

export function checkEmbedded(value: Json, schema: Schema | undefined, root: Field, shape: Shape): void {
  eachResource(value, schema, root, (resource, field) => {
    const { release } = field
    for (const name of ['apiVersion', 'kind']) {
      const text = resource[name]
      const at = field.at(name)
      if (text === undefined) at.required(release.since(34) ? '' : 'must not be empty')
      else if (typeof text !== 'string') at.invalid(untyped(text), 'must be a string')
      else if (text === '') at.invalid(text, 'must not be empty')
      else if (name === 'kind') at.invalid(text, kindProblems(text, release))
      else if (text.split('/').length > 2) at.invalid(text, `unexpected GroupVersion string: ${text}`)
    }
    if (resource.metadata === undefined) return
    const { metadata, problem } = readMetadata(resource.metadata, shape)
    if (problem) field.at('metadata').invalid(untyped(resource.metadata), problem.message)
    else checkBasicMetadata({ ...metadata, name: metadata.name ?? 'unnamed' }, field.at('metadata'), pathSegment)
  })
}
