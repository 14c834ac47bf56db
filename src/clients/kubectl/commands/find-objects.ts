// From `TYPE NAME...`, `TYPE/NAME...` or a type and a selector to the objects that are meant.
import { pathSegment } from '../../../checks/names.ts'
import type { Refusal } from '../../../errors/refusal.ts'
import type { Resource } from '../../../kinds/kind.ts'
import { groupOf, versionOf } from '../../../schema/resources.ts'
import type { Address, Response } from '../../../server/request.ts'
import { quote } from '../../../values/go-text.ts'
import type { JsonObject } from '../../../values/json.ts'
import { CommandError, ServerError } from './failure.ts'
import { findType, findTypes } from './find-type.ts'
import { textAt } from './objects.ts'
import type { Session } from './session.ts'

/** Under the names of the flags that say so. */
export interface Selection {
  selector?: string
  'field-selector'?: string
  /** A type with no name stands for all its objects. */
  all?: boolean
  'all-namespaces'?: boolean
  subresource?: string
}

/** One request: for an object, or without a name for a list. */
export interface Query {
  resource: Resource
  namespace?: string
  name?: string
}

export interface Found {
  address: Address
  object: JsonObject
}

const MOST_QUERIES = 10_000

export const noResources = (): CommandError =>
  new CommandError(`You must provide one or more resources by argument or filename.
Example resource specifications include:
   '-f rsrc.yaml'
   '--filename=rsrc.json'
   '<resource> <name>'
   '<resource>'`)

/** `apps/v1, Resource=deployments` */
export const resourceText = ({ apiVersion, plural }: Resource): string =>
  `${groupOf(apiVersion)}/${versionOf(apiVersion)}, Resource=${plural}`

function typeAndName(word: string): { type: string; name: string } {
  const [type, name, extra] = word.split('/')
  if (extra !== undefined) throw new CommandError('arguments in resource/name form may not have more than one slash')
  if (!type || !name || type.includes(','))
    throw new CommandError('arguments in resource/name form must have a single resource and name')
  return { type, name }
}

async function slashedQueries(session: Session, args: string[], hasSelector: boolean): Promise<Query[]> {
  if (!args.every((word) => word.includes('/')))
    throw new CommandError(
      "there is no need to specify a resource type as a separate argument when passing arguments in resource/name form (e.g. 'kubectl get resource/<resource_name>' instead of 'kubectl get resource resource/<resource_name>'",
    )
  const pairs = args.map(typeAndName)
  if (hasSelector)
    throw new CommandError('selectors and the all flag cannot be used when passing resource/name arguments')
  const queries: Query[] = []
  for (const { type, name } of pairs) queries.push({ resource: await findType(session, type), name })
  return queries
}

async function typedQueries(
  session: Session,
  args: string[],
  hasSelector: boolean,
  selection: Selection,
): Promise<Query[]> {
  // `pods, services` is one list of types.
  const typeWords = args.findIndex((word) => !word.endsWith(',')) + 1 || args.length
  const names = args.slice(typeWords)
  if (names.length > 0 && hasSelector) throw new CommandError('name cannot be provided when a selector is specified')
  const resources = await findTypes(session, args.slice(0, typeWords).join('').replace(/,$/, ''))
  if (names.length * resources.length > MOST_QUERIES) throw tooManyNames()
  if (names.length > 0) return resources.flatMap((resource) => names.map((name) => ({ resource, name })))
  if (!hasSelector && !selection.all) throw new CommandError('resource(s) were provided, but no name was specified')
  if (selection.subresource) throw new CommandError('subresource cannot be used when bulk resources are specified')
  return resources.map((resource) => ({ resource }))
}

const tooManyNames = (): CommandError =>
  new CommandError(`kube-whatif looks up no more than ${MOST_QUERIES} names at once`)

export async function queriesOf(session: Session, args: string[], selection: Selection): Promise<Query[]> {
  if (args.length === 0) throw noResources()
  if (args.length > MOST_QUERIES) throw tooManyNames()
  const hasSelector = Boolean(selection.selector || selection['field-selector'])
  const queries = args.some((word) => word.includes('/'))
    ? await slashedQueries(session, args, hasSelector)
    : await typedQueries(session, args, hasSelector, selection)
  return queries.map((query) => {
    if (!query.resource.namespaced) return query
    if (!selection['all-namespaces']) return { ...query, namespace: session.namespace }
    if (query.name !== undefined) throw new CommandError('a resource cannot be retrieved by name across all namespaces')
    return query
  })
}

/** Throws for a name that can't stand in a URL. */
export function checkAddress({ name, namespace = '' }: Query): void {
  if (pathSegment(namespace).length > 0)
    throw new CommandError(`invalid namespace ${quote(namespace)}: [${pathSegment(namespace).join(' ')}]`)
  if (name === '') throw new CommandError('resource name may not be empty')
  if (name !== undefined && pathSegment(name).length > 0)
    throw new CommandError(`invalid resource name ${quote(name)}: [${pathSegment(name).join(' ')}]`)
}

/** kubectl words the refusal of a selector anew, and the status stays as it was. */
class SelectorError extends ServerError {
  constructor(refusal: Refusal, resource: Resource, { selector = '', 'field-selector': fields = '' }: Selection) {
    super(refusal)
    this.message = `Unable to find ${quote(resourceText(resource))} that match label selector ${quote(selector)}, field selector ${quote(fields)}: ${refusal.message}`
  }

  override text(): string {
    return `Error from server (BadRequest): ${this.message}`
  }
}

/** Throws a refusal. */
export async function ask(session: Session, query: Query, selection: Selection, asTable = false): Promise<Response> {
  checkAddress(query)
  const { resource, namespace, name } = query
  const { selector: labelSelector, 'field-selector': fieldSelector, subresource } = selection
  const response = await session.read(
    name === undefined
      ? { method: 'LIST', resource, namespace, labelSelector, fieldSelector, asTable }
      : { method: 'GET', resource, namespace, name, subresource: subresource || undefined, asTable },
  )
  const { refusal } = response
  if (refusal)
    throw refusal.status.code === 400 ? new SelectorError(refusal, resource, selection) : new ServerError(refusal)
  return response
}

export const objectsIn = ({ items, object }: Response): JsonObject[] => items ?? (object ? [object] : [])

export const foundIn = (response: Response, { resource, namespace }: Query): Found[] =>
  objectsIn(response).map((object) => ({
    object,
    address: {
      resource,
      name: textAt(object, 'metadata', 'name'),
      namespace: resource.namespaced ? textAt(object, 'metadata', 'namespace') || namespace : undefined,
    },
  }))

/** An object that isn't there, or a list that was refused. */
export interface Missing {
  query: Query
  error: CommandError
}

export async function findObjects(
  session: Session,
  args: string[],
  selection: Selection = {},
): Promise<(Found | Missing)[]> {
  const results: (Found | Missing)[][] = []
  for (const query of await queriesOf(session, args, selection)) {
    try {
      results.push(foundIn(await ask(session, query, selection), query))
    } catch (error) {
      if (!(error instanceof CommandError)) throw error
      results.push([{ query, error }])
    }
  }
  return results.flat()
}

export function turnToMissing(session: Session, { query }: Missing): void {
  if (query.name) session.transcript.turnTo({ ...query, name: query.name }, null)
}

/** For a command that stops at the first object that it can't find. */
export async function findAll(session: Session, args: string[], selection: Selection = {}): Promise<Found[]> {
  return (await findObjects(session, args, selection)).map((result) => {
    if (!('error' in result)) return result
    turnToMissing(session, result)
    throw result.error
  })
}

/** Goes on after an object that is missing, or that `act` fails on. */
export async function forEachObject(
  session: Session,
  results: (Found | Missing)[],
  act: (found: Found) => Promise<void>,
): Promise<void> {
  for (const result of results) {
    if ('error' in result) {
      turnToMissing(session, result)
      session.transcript.fail(result.error)
    } else {
      session.transcript.turnTo(result.address, result.object)
      await session.attempt(() => act(result))
    }
  }
}
