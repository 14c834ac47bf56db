import { checkCidr } from '../../checks/addresses.ts'
import { contains, parseCidr, type Cidr } from '../../values/address.ts'
import { checkPort } from '../../checks/common.ts'
import { typed } from '../../errors/field-error.ts'
import type { Field } from '../../errors/field.ts'
import { checkSelector, isUsable } from '../../checks/selector.ts'
import type {
  IPBlock,
  NetworkPolicyPeer,
  NetworkPolicyPort,
  NetworkPolicySpec,
} from '../../schema/generated/types/networking-v1.ts'
import { rulesOf } from './rules.ts'

/** What the stored policy has stays allowed. */
interface Allowed {
  badLabelValues: boolean
  cidrs: string[]
}

export const allowedBy = (old: NetworkPolicySpec, field: Field): Allowed => ({
  badLabelValues: !isUsable(old.podSelector, field),
  cidrs: rulesOf(old, field)
    .flatMap(({ peers }) => peers)
    .flatMap(({ ipBlock }) => (ipBlock ? [ipBlock.cidr, ...(ipBlock.except ?? [])] : [])),
})

function checkPolicyPort({ protocol, port, endPort }: NetworkPolicyPort, field: Field): void {
  field.at('protocol').oneOf(protocol, field.release.enabled('SCTPSupport') ? ['TCP', 'UDP', 'SCTP'] : ['TCP', 'UDP'])
  if (port !== undefined) checkPort(port, field.at('port'))
  if (endPort === undefined) return
  const at = field.at('endPort')
  if (port === undefined) return at.invalid(endPort, 'may not be specified when `port` is not specified')
  if (typeof port === 'string') return at.invalid(endPort, 'may not be specified when `port` is non-numeric')
  if (endPort < port) at.invalid(port, 'must be greater than or equal to `port`')
  checkPort(endPort, at)
}

function checkRange(text: string, field: Field, allowed: Allowed): void {
  if (field.release.since(30)) checkCidr(text, field, allowed.cidrs)
  else if (!parseCidr(text)) field.invalid(text, 'not a valid CIDR')
}

const writtenPrefix = ({ prefix, address }: Cidr): number => (address.isMapped ? prefix + 96 : prefix)

function checkBlock({ cidr, except = [] }: IPBlock, field: Field, allowed: Allowed): void {
  if (!cidr) return field.at('cidr').required()
  checkRange(cidr, field.at('cidr'), allowed)
  const whole = parseCidr(cidr)
  if (!whole) return
  for (const [index, text] of except.entries()) {
    const part = parseCidr(text)
    const at = field.at('except', index)
    checkRange(text, at, allowed)
    if (!part && field.release.before(30)) return
    if (
      part &&
      (!contains(whole, { ...part.address, value: part.first }) || writtenPrefix(whole) >= writtenPrefix(part))
    )
      at.invalid(text, 'must be a strict subset of `cidr`')
  }
}

function checkPeer(
  { podSelector, namespaceSelector, ipBlock }: NetworkPolicyPeer,
  field: Field,
  allowed: Allowed,
): void {
  checkSelector(podSelector, field.at('podSelector'), allowed.badLabelValues)
  checkSelector(namespaceSelector, field.at('namespaceSelector'), allowed.badLabelValues)
  if (ipBlock) checkBlock(ipBlock, field.at('ipBlock'), allowed)
  const hasSelector = Boolean(podSelector ?? namespaceSelector)
  if (!ipBlock && !hasSelector) field.required('must specify a peer')
  if (ipBlock && hasSelector) field.forbidden('may not specify both ipBlock and another peer')
}

export function checkSpec(spec: NetworkPolicySpec, field: Field, allowed: Allowed): void {
  checkSelector(spec.podSelector, field.at('podSelector'), allowed.badLabelValues)
  for (const { ports, peers, portsField, peersField } of rulesOf(spec, field)) {
    ports.forEach((port, index) => checkPolicyPort(port, portsField.at(index)))
    peers.forEach((peer, index) => checkPeer(peer, peersField.at(index), allowed))
  }
  const { policyTypes = [] } = spec
  const at = field.at('policyTypes')
  if (policyTypes.length > 2)
    at.invalid(typed(policyTypes, '[]networking.PolicyType'), 'may not specify more than two policyTypes')
  else policyTypes.forEach((type, index) => at.at(index).oneOf(type, ['Ingress', 'Egress']))
}
