// From a request's JSON to a decoded and defaulted object.
import { quote } from '../values/go-text.ts'
import { isObject, type Json, type JsonObject } from '../values/json.ts'
import { pathText, type Path } from '../values/path.ts'
import { change } from '../provenance/reasons.ts'
import { badRequest, type Refusal } from '../errors/refusal.ts'
import type { KubeObject, Resource } from '../kinds/kind.ts'
import type { Reader } from '../schema/decode.ts'
import { versionOf } from '../schema/resources.ts'
import { claimedTypeProblem } from './claimed-type.ts'
import type { Exchange } from './exchange.ts'

export interface BodyOptions {
  reader: Reader
  /** Words the refusal, which differs from verb to verb. */
  refuse: (message: string) => Refusal
  /** What field validation has already found in a patch's own text. */
  findings?: string[]
}

export const fieldFindings = (what: string, paths: Path[] = []): string[] =>
  paths.map((path) => `${what} field ${quote(pathText(path))}`)

/** Decodes, validates fields as the request asks, and fills in the defaults. */
export function readObject(
  exchange: Exchange,
  resource: Resource,
  json: JsonObject,
  { reader, refuse, findings = [] }: BodyOptions,
): KubeObject {
  const { release, request, trace } = exchange
  const { object, unknown, problem, altered } = resource.codec.decode(json, reader, release)
  if (problem && reader === 'json' && release.before(23))
    exchange.caveat(`Kubernetes ${release.name} refuses this too, but its JSON reader words the error differently.`)
  if (problem) throw refuse(problem.message).at(problem.path)
  const found = [...findings, ...fieldFindings('unknown', unknown)]
  const validation = release.enabled('ServerSideFieldValidation') ? (request.validation ?? 'warn') : 'ignore'
  if (validation === 'strict' && found.length > 0)
    throw refuse(`strict decoding error: ${found.join(', ')}`).at(...unknown)
  if (validation === 'warn') for (const finding of found) exchange.warn(finding)
  if (!resource.custom) Object.assign(object, { apiVersion: resource.apiVersion, kind: resource.kind })
  trace.recordDecoding(json, object, altered)
  const unconvertible = resource.rules.conversionProblem?.(object)
  if (unconvertible) throw refuse(unconvertible)
  resource.rules.defaults?.(object, release)
  trace.record('defaults', object)
  return object
}

/** The body of a POST or a PUT. */
export function readWholeObject(exchange: Exchange, resource: Resource, body: Json): KubeObject {
  const json = isObject(body) ? body : {}
  const sentKind = typeof json.kind === 'string' ? json.kind : resource.kind
  const sentVersion = versionOf(typeof json.apiVersion === 'string' ? json.apiVersion : resource.apiVersion)
  const refuse = (message: string): Refusal =>
    badRequest(`${sentKind} in version ${quote(sentVersion)} cannot be handled as a ${resource.kind}: ${message}`)
  const otherType = claimedTypeProblem(json, resource, exchange.release)
  if (otherType) throw refuse(otherType).at(['kind'])
  exchange.trace.startFrom(json)
  return readObject(exchange, resource, json, { reader: 'json', refuse })
}

export function checkNamespace({ metadata }: KubeObject, { request: { namespace, method }, release }: Exchange): void {
  if (namespace === undefined) change(metadata, 'namespace', undefined, 'Dropped: this kind has no namespace.')
  else if (!metadata.namespace) change(metadata, 'namespace', namespace, "Taken from the request's URL.")
  else if (metadata.namespace !== namespace)
    throw badRequest(
      method === 'POST' || release.since(24)
        ? 'the namespace of the provided object does not match the namespace sent on the request'
        : `the namespace of the object (${metadata.namespace}) does not match the namespace on the request (${namespace})`,
    ).at(['metadata', 'namespace'])
}

export function checkName({ metadata: { name } }: KubeObject, { request }: Exchange): void {
  if (name === request.name) return
  throw badRequest(
    name
      ? `the name of the object (${name}) does not match the name on the URL (${request.name})`
      : `the name of the object (${request.name} based on URL) was undeterminable: name must be provided`,
  ).at(['metadata', 'name'])
}
