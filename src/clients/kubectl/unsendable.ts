// kubectl's words for a manifest that it finds no address for.
import { Refusal } from '../../errors/refusal.ts'
import type { Verb } from '../../scenario/scenario.ts'
import { groupOf, versionOf } from '../../schema/resources.ts'
import type { Address, Server } from '../../server/request.ts'
import { valueAt } from '../../values/path.ts'
import type { Problem } from '../../yaml/documents.ts'
import { gaveUp, type Attempt } from '../call.ts'
import type { Manifest } from './manifests.ts'
import { describe, refusalText } from './terminal.ts'

const DOING: Partial<Record<Verb, string>> = {
  create: 'error when creating "STDIN": ',
  apply: 'error when creating "STDIN": ',
  replace: 'error when replacing "STDIN": ',
  delete: 'error when deleting "STDIN": ',
}

/** `problem` is why the name or the namespace can't stand in a URL. */
export function unaddressableText(problem: string, verb: Verb, address: Address, manifest: Manifest): string {
  const prefix = valueAt(manifest, ['metadata', 'generateName'])
  const isApply = verb === 'apply' || verb === 'server-side-apply'
  if (isApply && address.name === '' && typeof prefix === 'string' && prefix !== '')
    return `from ${prefix}: cannot use generate name with apply`
  if (verb !== 'apply') return `${DOING[verb] ?? ''}${problem}`
  return `error when retrieving current configuration of:\n${describe(address)}\nfrom server for: "STDIN": ${problem}`
}

/** kubectl maps a known kind that lacks a version, and the list of a known kind, to a URL that no server has. */
async function mapsToNowhere(server: Server, { apiVersion, kind }: Manifest): Promise<boolean> {
  if (versionOf(apiVersion) !== '' && !kind.endsWith('List')) return false
  const { types = [] } = await server.handle({ method: 'TYPES' })
  return types.some((type) =>
    versionOf(apiVersion) === ''
      ? groupOf(type.apiVersion) === groupOf(apiVersion) && type.kind === kind
      : type.apiVersion === apiVersion && [`${type.kind}List`, 'List'].includes(kind),
  )
}

/** For a manifest whose apiVersion and kind aren't served. `problem` says so. */
export async function unmapped(server: Server, verb: Verb, manifest: Manifest, problem: Problem): Promise<Attempt> {
  if (verb === 'store' || !(await mapsToNowhere(server, manifest))) return gaveUp(problem)
  const refusal = new Refusal(404, 'NotFound', 'the server could not find the requested resource', {})
  const message = refusalText(refusal, DOING[verb])
  // With no apiVersion at all, the URL isn't even one of the API's.
  return manifest.apiVersion === ''
    ? { ...gaveUp(problem), message }
    : { code: 404, sent: [], refusedRead: refusal, message }
}

/** For a text that holds no object. */
export function nothingToSend(verb: Verb): Attempt {
  const attempt = gaveUp({ message: `no objects passed to ${verb.replace('server-side-', '')}` })
  return verb === 'delete' ? { ...attempt, message: 'No resources found' } : attempt
}
