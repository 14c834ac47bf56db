import { cidrWarnings } from '../../checks/addresses.ts'
import { Field } from '../../errors/field.ts'
import { equal } from '../../values/json.ts'
import { dnsSubdomain } from '../../checks/names.ts'
import { change, setDefault } from '../../provenance/reasons.ts'
import type { IPBlock, NetworkPolicy } from '../../schema/generated/types/networking-v1.ts'
import type { Kind } from '../kind.ts'
import { checkMetadata, checkMetadataUpdate } from '../shared/metadata.ts'
import { nextGeneration, startGeneration } from '../shared/strategy.ts'
import { rulesOf } from './rules.ts'
import { allowedBy, checkSpec } from './spec.ts'

function defaults({ spec }: NetworkPolicy): void {
  const { ingress = [], egress = [], policyTypes } = spec
  for (const port of [...ingress, ...egress].flatMap(({ ports = [] }) => ports)) setDefault(port, 'protocol', 'TCP')
  if (policyTypes?.length) return
  const reason = 'A policy that names no types covers Ingress, and Egress too if it has egress rules.'
  change(spec, 'policyTypes', egress.length > 0 ? ['Ingress', 'Egress'] : ['Ingress'], reason)
}

const blockWarnings = ({ cidr, except = [] }: IPBlock, field: Field): string[] => [
  ...cidrWarnings(cidr, field.at('cidr'), field.release),
  ...except.flatMap((text, index) => cidrWarnings(text, field.at('except', index), field.release)),
]

export const kind: Kind<NetworkPolicy> = {
  defaults,
  prepareCreate: startGeneration,
  prepareUpdate(policy, old) {
    if (!equal(policy.spec, old.spec))
      nextGeneration(
        policy,
        old,
        'The generation goes up when the spec changes. Here an empty list counts as a change.',
      )
  },
  validate({ metadata, spec }, root) {
    checkMetadata(metadata, root.at('metadata'), dnsSubdomain)
    checkSpec(spec, root.at('spec'), { badLabelValues: false, cidrs: [] })
  },
  validateUpdate({ metadata, spec }, old, root) {
    const field = root.at('spec')
    const allowed = allowedBy(old.spec, field)
    if (root.release.before(36)) {
      // These servers check the spec twice, and only the second time excuse the stored ranges.
      checkMetadata(metadata, root.at('metadata'), dnsSubdomain)
      checkSpec(spec, field, { ...allowed, cidrs: [] })
    }
    checkMetadataUpdate(metadata, old.metadata, root.at('metadata'))
    checkSpec(spec, field, allowed)
  },
  warnings({ spec }, _old, { release }) {
    if (release.before(33)) return []
    return rulesOf(spec, Field.root(release).at('spec')).flatMap(({ peers, peersField }) =>
      peers.flatMap(({ ipBlock }, index) => (ipBlock ? blockWarnings(ipBlock, peersField.at(index, 'ipBlock')) : [])),
    )
  },
}
