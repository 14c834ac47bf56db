import type { Field } from '../../errors/field.ts'
import { dnsSubdomain } from '../../checks/names.ts'
import { setDefault } from '../../provenance/reasons.ts'
import type { ReplicaSet } from '../../schema/generated/types/apps-v1.ts'
import type { Kind } from '../kind.ts'
import { checkMetadata, checkMetadataUpdate } from '../shared/metadata.ts'
import { defaultPodTemplate } from '../shared/pod-spec/index.ts'
import { preparation, statusRules } from '../shared/preparation.ts'
import {
  checkReplicaSpec,
  checkReplicaStatus,
  dropTerminatingReplicas,
  SCALE_BY_SELECTOR,
} from '../shared/workload/replicas.ts'
import { prepareTemplate, workloadWarnings } from '../shared/workload/template-hooks.ts'
import { checkSelectorKept } from '../shared/workload/template.ts'

function check({ metadata, spec }: ReplicaSet, old: ReplicaSet | undefined, root: Field): void {
  checkMetadata(metadata, root.at('metadata'), dnsSubdomain)
  checkReplicaSpec(spec, old?.spec, root.at('spec'))
}

export const kind: Kind<ReplicaSet> = {
  defaults({ spec }, release) {
    setDefault(spec, 'replicas', 1)
    defaultPodTemplate(spec.template, release)
  },
  ...preparation<ReplicaSet>({ replicas: 0 }, prepareTemplate),
  validate: (replicaSet, root) => check(replicaSet, undefined, root),
  validateUpdate(replicaSet, old, root) {
    // Before 1.34 the server checks everything twice, and lists each error twice.
    if (root.release.before(34)) check(replicaSet, old, root)
    checkMetadataUpdate(replicaSet.metadata, old.metadata, root.at('metadata'))

    checkReplicaSpec(replicaSet.spec, old.spec, root.at('spec'))
    checkSelectorKept(replicaSet.spec.selector, old.spec.selector, root.at('spec', 'selector'))
  },
  warnings: workloadWarnings,
  subresources: {
    status: statusRules(
      ({ status }, _old, field) => checkReplicaStatus(status, 'fullyLabeledReplicas', field),
      ({ status }, old, { release }) => dropTerminatingReplicas(status, old.status, release),
    ),
  },
  scale: SCALE_BY_SELECTOR,
}
