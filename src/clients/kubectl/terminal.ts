// kubectl's words.
import { quote } from '../../values/go-text.ts'
import { valueAt } from '../../values/path.ts'
import type { Refusal } from '../../errors/refusal.ts'
import type { Resource } from '../../kinds/kind.ts'
import { groupOf, typeName, versionOf } from '../../schema/resources.ts'
import type { Address } from '../../server/request.ts'
import type { Attempt, Sent } from '../call.ts'

/** `deployment.apps` */
export const typeLabel = ({ apiVersion, kind }: Pick<Resource, 'apiVersion' | 'kind'>): string =>
  [kind.toLowerCase(), groupOf(apiVersion)].filter(Boolean).join('.')

export function describe({ resource, name, namespace = '' }: Address): string {
  const { apiVersion, plural } = resource
  return `Resource: "${groupOf(apiVersion)}/${versionOf(apiVersion)}, Resource=${plural}", GroupVersionKind: "${typeName(resource)}"\nName: ${quote(name)}, Namespace: ${quote(namespace)}`
}

/** `doing` is what kubectl puts before the server's message, such as `error when creating "STDIN": `. */
export function refusalText({ status: { reason, message, details } }: Refusal, doing = ''): string {
  if (reason !== 'Invalid') return `Error from server${reason ? ` (${reason})` : ''}: ${doing}${message}`
  const causes = [...new Set(details?.causes?.map((cause) => `${cause.field ?? ''}: ${cause.message}`))]
  const subject =
    details?.kind || details?.name
      ? `The ${details.kind} ${quote(details.name ?? '')} is invalid`
      : 'The request is invalid'
  if (causes.length === 0) return `${subject}: ${message}`
  return causes.length === 1
    ? `${subject}: ${causes[0]}`
    : `${subject}: \n${causes.map((cause) => `* ${cause}`).join('\n')}`
}

/** The attempt of a verb that makes one write. `done` is its last word on success: `created`. */
export function reported(sent: Sent, done: string, doing = ''): Attempt {
  const { request, response } = sent
  const stored = valueAt(response.object, ['metadata', 'name'])
  const name = typeof stored === 'string' ? stored : request.name
  const message = response.refusal
    ? refusalText(response.refusal, doing)
    : `${typeLabel(request.resource)}/${name} ${done}`
  return { code: response.code, sent: [sent], message }
}

export function terminalText({ remarks = [], notices = [], message }: Attempt, warnings: string[]): string {
  return [...remarks, ...[...notices, ...warnings].map((warning) => `Warning: ${warning}`), message]
    .filter(Boolean)
    .join('\n')
}
