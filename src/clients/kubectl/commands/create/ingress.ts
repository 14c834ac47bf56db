// `kubectl create ingress`
import type { JsonObject } from '../../../../values/json.ts'
import { groupBy } from '../../../../values/lists.ts'
import { CommandError } from '../failure.ts'
import { integerOrText } from '../pairs.ts'
import { LIST, STRING } from '../shared-flags.ts'
import { generator } from './generator.ts'

interface Rule {
  host: string
  path: string
  backend: string
  /** Empty for TLS with the default certificate. */
  tlsSecret?: string
}

/** `host/path=service:port[,tls[=secret]]` */
function ruleOf(text: string): Rule {
  const [, host, path, backend, tls, secret = ''] =
    /^([\w*.-]*)(\/[^=]*)=([\w-]+:[\w-]+)(,tls(?:=([\w.-]*))?)?/.exec(text) ?? []
  if (host === undefined || !path || !backend)
    throw new CommandError(`rule ${text} is invalid and should be in format host/path=svcname:svcport[,tls[=secret]]`)
  return { host, path, backend, tlsSecret: tls && secret }
}

function backendOf(text: string): JsonObject {
  const [name, written = ''] = text.split(':')
  const port = integerOrText(written)
  return { service: { name, port: typeof port === 'number' ? { number: port } : { name: port } } }
}

const pathOf = ({ path, backend }: Rule): JsonObject => ({
  path: path.replace(/\*$/, ''),
  pathType: path.endsWith('*') ? 'Prefix' : 'Exact',
  backend: backendOf(backend),
})

/** One entry for each Secret. A host is in the first that names it. */
function tlsOf(rules: Rule[]): JsonObject[] {
  const secured = rules.filter(({ tlsSecret }) => tlsSecret !== undefined)
  const firstByHost = groupBy(secured, ({ host }) => host)
  return [...groupBy(secured, ({ tlsSecret }) => tlsSecret)]
    .map(([secretName, members]) => ({
      secretName,
      hosts: members.filter((rule) => rule.host && firstByHost.get(rule.host)?.[0] === rule).map(({ host }) => host),
    }))
    .filter(({ secretName, hosts }) => secretName || hosts.length > 0)
}

function annotationOf(text: string): [key: string, value: string] {
  const at = text.indexOf('=')
  if (at === -1) throw new CommandError(`annotation ${text} is invalid and should be in format key=[value]`)
  return [text.slice(0, at), text.slice(at + 1)]
}

export const ingress = generator({
  name: 'ingress',
  aliases: ['ing'],
  summary: 'Create an Ingress',
  flags: { rule: LIST, class: STRING, 'default-backend': STRING, annotation: LIST },
  preamble: 'failed to create ingress: ',
  generate(name, { rule: texts = [], class: className, 'default-backend': fallback, annotation = [] }) {
    if (!fallback && texts.length === 0)
      throw new CommandError(
        'not enough information provided: every ingress has to either specify a default-backend (which catches all traffic) or a list of rules (which catch specific paths)',
      )
    const rules = texts.map(ruleOf)
    const annotations = Object.fromEntries(annotation.map(annotationOf))
    if (fallback && fallback.split(':').length !== 2)
      throw new CommandError('default-backend should be in format servicename:serviceport')
    const spec = {
      ingressClassName: className || undefined,
      defaultBackend: fallback ? backendOf(fallback) : undefined,
      tls: tlsOf(rules),
      rules: [...groupBy(rules, ({ host }) => host)].map(([host, members]) => ({
        host,
        http: { paths: members.map(pathOf) },
      })),
    }
    return { apiVersion: 'networking.k8s.io/v1', kind: 'Ingress', metadata: { name, annotations }, spec }
  },
})
