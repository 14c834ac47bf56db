// A client's ways of talking to the server.
import type { Resource } from '../kinds/kind.ts'
import type { Step } from '../scenario/scenario.ts'
import { ADMIN, type RequestOptions, type Server, type User } from '../server/request.ts'

/** The same server, with these options on every request that doesn't set them itself. */
export const withOptions = (server: Server, options: RequestOptions): Server => ({
  release: server.release,
  handle: (request) => server.handle({ ...options, ...request }),
})

/** Whom the step acts as. The server adds groups of its own to a user who is impersonated. */
export function userOf({ as: name, asGroups = [] }: Pick<Step, 'as' | 'asGroups'>): User {
  if (!name) return ADMIN
  const accountNamespace = /^system:serviceaccount:([^:]+):[^:]+$/.exec(name)?.[1]
  const groups =
    accountNamespace && asGroups.length === 0
      ? ['system:serviceaccounts', `system:serviceaccounts:${accountNamespace}`]
      : asGroups
  const implied = name === 'system:anonymous' ? 'system:unauthenticated' : 'system:authenticated'
  const isStated = groups.includes(implied) || groups.includes('system:unauthenticated')
  return { name, groups: isStated ? groups : [...groups, implied] }
}

export async function findResource(
  server: Server,
  { apiVersion, kind }: { apiVersion: string; kind: string },
): Promise<Resource | undefined> {
  return (await server.handle({ method: 'DISCOVER', apiVersion, kind })).resource
}
