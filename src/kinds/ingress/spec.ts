import { fails } from '../../checks/common.ts'
import { typed } from '../../errors/field-error.ts'
import type { Field } from '../../errors/field.ts'
import { dnsSubdomain, lengthProblems, patternProblem, type NameRule } from '../../checks/names.ts'
import type {
  HTTPIngressPath,
  IngressRule,
  IngressSpec,
  IngressTLS,
} from '../../schema/generated/types/networking-v1.ts'
import { checkNotAddress } from '../shared/load-balancer.ts'
import { checkBackend, serviceNameRule } from './backend.ts'

const PATH_TYPES = ['Exact', 'ImplementationSpecific', 'Prefix']
const BAD_SEQUENCES = ['//', '/./', '/../', '%2f', '%2F']
const BAD_ENDINGS = ['/..', '/.']
const WILDCARD = '\\*\\.[a-z0-9]([-a-z0-9]*[a-z0-9])?(\\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*'
const IS_WILDCARD = new RegExp(`^${WILDCARD}$`)

const hostProblems: NameRule = (host, release) => {
  if (!host.includes('*')) return dnsSubdomain(host, release)
  const rule =
    "a wildcard DNS-1123 subdomain must start with '*.', followed by a valid DNS subdomain, which must consist of lower case alphanumeric characters, '-' or '.' and end with an alphanumeric character"
  const problems = lengthProblems(host, 253)
  return IS_WILDCARD.test(host) ? problems : [...problems, patternProblem(rule, WILDCARD, '*.example.com')]
}

function checkPath({ path = '', pathType, backend }: HTTPIngressPath, field: Field, serviceName: NameRule): void {
  if (pathType === undefined) return field.at('pathType').required('pathType must be specified')
  field.at('pathType').oneOf(pathType, PATH_TYPES)
  const isLiteral = pathType === 'Exact' || pathType === 'Prefix'
  const at = field.at('path')
  if (!path.startsWith('/') && (isLiteral || (path && pathType === 'ImplementationSpecific')))
    at.invalid(path, 'must be an absolute path')
  if (isLiteral) {
    for (const part of BAD_SEQUENCES) if (path.includes(part)) at.invalid(path, `must not contain '${part}'`)
    for (const part of BAD_ENDINGS) if (path.endsWith(part)) at.invalid(path, `cannot end with '${part}'`)
  }
  checkBackend(backend, field.at('backend'), serviceName)
}

function checkPaths({ http }: IngressRule, field: Field, serviceName: NameRule): void {
  if (http && !http.paths?.length) field.at('http', 'paths').required()
  http?.paths?.forEach((path, index) => checkPath(path, field.at('http', 'paths', index), serviceName))
}

/** Old servers didn't check the paths under a wildcard host, so an Ingress that has a faulty one stays exempt. */
function hasFaultyWildcardRule(old: IngressSpec | undefined, field: Field, serviceName: NameRule): boolean {
  const wildcards = old?.rules?.filter(({ host }) => host?.includes('*')) ?? []
  return wildcards.some((rule) => fails(field, (aside) => checkPaths(rule, aside, serviceName)))
}

function checkTls(entries: IngressTLS[], old: IngressTLS[], field: Field): void {
  const nameProblems = ({ secretName }: IngressTLS): string[] =>
    secretName ? dnsSubdomain(secretName, field.release) : []
  const allowBadName = old.some((entry) => nameProblems(entry).length > 0)
  entries.forEach((entry, index) => {
    entry.hosts?.forEach((host, at) => field.at(index, 'hosts', at).invalid(host, hostProblems(host, field.release)))
    if (!allowBadName) field.at(index, 'secretName').invalid(entry.secretName, nameProblems(entry))
  })
}

export function checkSpec(spec: IngressSpec, old: IngressSpec | undefined, field: Field): void {
  const { ingressClassName: className, defaultBackend, rules, tls = [] } = spec
  const serviceName = serviceNameRule(old, field.release)
  if (!rules?.length && !defaultBackend)
    field.invalid(typed(rules, '[]networking.IngressRule'), 'either `defaultBackend` or `rules` must be specified')
  if (defaultBackend) checkBackend(defaultBackend, field.at('defaultBackend'), serviceName)
  const skipWildcards = hasFaultyWildcardRule(old, field, serviceName)
  rules?.forEach((rule, index) => {
    const { host } = rule
    const at = field.at('rules', index)
    if (host) checkNotAddress(host, at.at('host'))
    if (host) at.at('host').invalid(host, hostProblems(host, field.release))
    if (!skipWildcards || !host?.includes('*')) checkPaths(rule, at, serviceName)
  })
  checkTls(tls, old?.tls ?? [], field.at('tls'))
  if (className !== undefined) field.at('ingressClassName').invalid(className, dnsSubdomain(className, field.release))
}
