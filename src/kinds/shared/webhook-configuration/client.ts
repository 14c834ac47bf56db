// The checks of where a webhook is reached.
import { portNumberProblems } from '../../../checks/common.ts'
import type { Field } from '../../../errors/field.ts'
import { dnsSubdomain } from '../../../checks/names.ts'
import type { ServiceReference, WebhookClientConfig } from '../../../schema/generated/types/admissionregistration-v1.ts'
import { readUrl } from './url.ts'

const FORMAT = 'desired format: https://host[/path]'

function checkUrl(text: string, field: Field): void {
  const url = readUrl(text, field.release)
  if ('problem' in url) return field.required(`url must be a valid URL: ${url.problem}; ${FORMAT}`)
  if (url.scheme !== 'https') field.invalid(url.scheme, `'https' is the only allowed URL scheme; ${FORMAT}`)
  if (!url.host) field.invalid('', `host must be specified; ${FORMAT}`)
  if (url.user !== undefined) field.invalid(url.user, 'user information is not permitted in the URL')
  if (url.fragment) field.invalid(url.fragment, 'fragments are not permitted in the URL')
  if (url.query) field.invalid(url.query, 'query parameters are not permitted in the URL')
}

function checkPath(path: string, field: Field): void {
  if (path === '' || path === '/') return
  if (!path.startsWith('/')) field.invalid(path, "must start with a '/'")
  // The server skips the first byte, whatever it is, and so keeps the rest of a wider character.
  const segments = (path.charCodeAt(0) < 0x80 ? path.slice(1) : path).replace(/\/$/, '').split('/')
  segments.forEach((segment, index) => {
    if (!segment) return field.invalid(path, `segment[${index}] may not be empty`)
    for (const problem of dnsSubdomain(segment, field.release)) field.invalid(path, `segment[${index}]: ${problem}`)
  })
}

function checkService(service: ServiceReference, field: Field): void {
  const { port = 0, path = '' } = service
  // The server reports each of these two under the other's name.
  for (const [key, called] of [
    ['namespace', 'name'],
    ['name', 'namespace'],
  ] as const)
    if (!service[key]) field.alias(called, key).required(field.release.since(34) ? '' : `service ${called} is required`)
  for (const problem of portNumberProblems(port)) field.at('port').invalid(port, `port is not valid: ${problem}`)
  checkPath(path, field.at('path'))
}

export function checkClient({ url, service }: WebhookClientConfig, field: Field): void {
  if (service && url === undefined) checkService(service, field.at('service'))
  else if (!service && url !== undefined) checkUrl(url, field.at('url'))
  else field.required('exactly one of url or service is required')
}
