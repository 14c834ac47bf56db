import type { Field } from '../../errors/field.ts'
import type {
  NetworkPolicyPeer,
  NetworkPolicyPort,
  NetworkPolicySpec,
} from '../../schema/generated/types/networking-v1.ts'

export interface Rule {
  ports: NetworkPolicyPort[]
  peers: NetworkPolicyPeer[]
  portsField: Field
  peersField: Field
}

/** The ingress and egress rules in one form. `field` is the spec's. */
export function rulesOf({ ingress = [], egress = [] }: NetworkPolicySpec, field: Field): Rule[] {
  return [
    ...ingress.map(({ ports = [], from = [] }, index) => ({
      ports,
      peers: from,
      portsField: field.at('ingress', index, 'ports'),
      peersField: field.at('ingress', index, 'from'),
    })),
    ...egress.map(({ ports = [], to = [] }, index) => ({
      ports,
      peers: to,
      portsField: field.at('egress', index, 'ports'),
      peersField: field.at('egress', index, 'to'),
    })),
  ]
}
