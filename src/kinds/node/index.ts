import { cidrWarnings } from '../../checks/addresses.ts'
import { clone } from '../../values/json.ts'
import { change, setDefault } from '../../provenance/reasons.ts'
import type { Release } from '../../releases/release.ts'
import type { Node, NodeSpec } from '../../schema/generated/types/core-v1.ts'
import type { Kind } from '../kind.ts'
import { roundResourceList } from '../shared/resource-list.ts'
import { dropGatedFields, keepSpec, keepStatus } from '../shared/strategy.ts'
import { checkUpdate, validate } from './validation.ts'

const REMOVED = 'Dropped, because a kubelet no longer takes its configuration from the API.'

function syncRanges(spec: NodeSpec): void {
  const { podCIDR, podCIDRs = [] } = spec
  if (podCIDR && podCIDR !== podCIDRs[0])
    change(spec, 'podCIDRs', [podCIDR], 'The list must start with podCIDR, which wins where they differ.')
  else if (podCIDRs[0]) setDefault(spec, 'podCIDR', podCIDRs[0], 'Repeats the first of podCIDRs.')
}

function defaults({ spec, status }: Node): void {
  syncRanges(spec)
  if (status.capacity)
    setDefault(status, 'allocatable', clone(status.capacity), 'All of the capacity counts as allocatable.')
  roundResourceList(status.capacity)
  roundResourceList(status.allocatable)
}

function dropFields({ spec, status }: Node, old: Node | undefined, release: Release): void {
  if (spec.configSource && !old?.spec.configSource) change(spec, 'configSource', undefined, REMOVED)
  if (status.config && !old?.status.config) change(status, 'config', undefined, REMOVED)
  dropGatedFields(
    status,
    old?.status,
    { features: 'SupplementalGroupsPolicy', declaredFeatures: 'NodeDeclaredFeatures' },
    release,
  )
  dropGatedFields(spec, old?.spec, { podPreemptionPolicy: 'InPlacePodVerticalScalingSchedulerPreemption' }, release)
  // From 1.31 either gate keeps the handlers. With both off they go even where the stored Node has them.
  if (release.before(31) || !release.enabled('UserNamespacesSupport'))
    dropGatedFields(status, undefined, { runtimeHandlers: 'RecursiveReadOnlyMounts' }, release)
}

function warnings({ spec }: Node, release: Release): string[] {
  const { configSource, externalID, podCIDRs = [] } = spec
  return [
    ...(configSource ? ['spec.configSource: the feature is removed'] : []),
    ...(externalID ? ['spec.externalID: this field is deprecated, and is unused by Kubernetes'] : []),
    ...(release.since(33)
      ? podCIDRs.flatMap((range, index) => cidrWarnings(range, `spec.podCIDRs[${index}]`, release))
      : []),
  ]
}

export const kind: Kind<Node> = {
  storageFolder: 'minions',
  resetFields: [['status']],
  defaults,
  // A kubelet registers its Node with a status, so a create keeps it.
  prepareCreate: (node, { release }) => dropFields(node, undefined, release),
  prepareUpdate(node, old, { release }) {
    keepStatus(node, old)
    dropFields(node, old, release)
  },
  validate,
  validateUpdate(node, old, root, context) {
    validate(node, root, context)
    checkUpdate(node, old, root, context)
  },
  warnings: (node, _old, { release }) => warnings(node, release),
  subresources: {
    status: {
      resetFields: [['spec']],
      prepareUpdate(node, old) {
        keepSpec(node, old)
        if (node.status.config && !old.status.config) change(node.status, 'config', undefined, REMOVED)
      },
      validateUpdate: checkUpdate,
    },
  },
}
