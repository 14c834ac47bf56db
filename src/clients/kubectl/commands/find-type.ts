// From `deploy`, `deployments.apps` or `Deployment.v1.apps` to a resource.
import type { Resource } from '../../../kinds/kind.ts'
import { groupOf, versionOf } from '../../../schema/resources.ts'
import type { NamedType } from '../../../server/request.ts'
import { quote } from '../../../values/go-text.ts'
import { findResource } from '../../connection.ts'
import { CommandError, ServerError } from './failure.ts'
import type { Session } from './session.ts'

/** `deployments.apps`, or `pods` in the core group. */
export const qualifiedPlural = ({ apiVersion, plural }: Pick<NamedType, 'apiVersion' | 'plural'>): string =>
  [plural, groupOf(apiVersion)].filter(Boolean).join('.')

/** Each type once, in its preferred version. */
export function preferredTypes(types: NamedType[]): NamedType[] {
  const seen = new Set<string>()
  return types.filter((type) => !seen.has(qualifiedPlural(type)) && seen.add(qualifiedPlural(type)))
}

/** The start of a group's name will do, unless a version is named too. A short name never keeps the version. */
function candidates(types: NamedType[], noun: string, group: string, version?: string): NamedType[] {
  const lowerCase = noun.toLowerCase()
  const named = types.filter(({ plural, singular, kind }) => [plural, singular, kind.toLowerCase()].includes(lowerCase))
  const found = named.length > 0 ? named : types.filter(({ shortNames }) => shortNames.includes(noun))
  const exact = found.filter(({ apiVersion }) => group === '' || groupOf(apiVersion) === group)
  if (version !== undefined)
    return exact.filter(({ apiVersion }) => named.length === 0 || versionOf(apiVersion) === version)
  return exact.length > 0 ? exact : found.filter(({ apiVersion }) => groupOf(apiVersion).startsWith(group))
}

/** Every type that the word may mean, the preferred one first. */
export function typesNamed(types: NamedType[], word: string): NamedType[] {
  const [noun = '', ...qualifiers] = word.split('.')
  const withVersion = qualifiers.length > 1 ? candidates(types, noun, qualifiers.slice(1).join('.'), qualifiers[0]) : []
  return withVersion.length > 0 ? withVersion : candidates(types, noun, qualifiers.join('.'))
}

/** Throws the server's refusal where it doesn't serve the kind in this version. */
export async function servedResource(session: Session, type: { apiVersion: string; kind: string }): Promise<Resource> {
  const { resource, refusal } = await session.server.handle({ method: 'DISCOVER', ...type })
  if (resource) return resource
  throw refusal ? new ServerError(refusal) : new CommandError(`no matches for kind ${quote(type.kind)}`)
}

export async function findType(session: Session, word: string): Promise<Resource> {
  const [noun = ''] = word.split('.')
  const [type, ...others] = preferredTypes(typesNamed(await session.types(), word))
  const resource = type && (await findResource(session.server, type))
  if (!resource)
    throw new CommandError(`the server doesn't have a resource type ${quote(noun)}`).at(session.offsetOf(word))
  for (const other of others.filter(({ shortNames }) => shortNames.includes(noun)))
    session.warn(`short name ${quote(noun)} could also match lower priority resource ${qualifiedPlural(other)}`)
  return resource
}

/** A category such as `all` stands for its members. */
export async function findTypes(session: Session, commaList: string): Promise<Resource[]> {
  const types = preferredTypes(await session.types())
  const words = [...new Set(commaList.split(','))].flatMap((word) => {
    const members = types.filter(({ categories }) => categories.includes(word))
    return members.length > 0 ? members.map(qualifiedPlural) : [word]
  })
  const resources = new Set<Resource>()
  for (const word of words) resources.add(await findType(session, word))
  return [...resources]
}
