import { emptyMap } from '../../values/json.ts'
import { change, setDefault } from '../../provenance/reasons.ts'
import type { Pod } from '../../schema/generated/types/core-v1.ts'
import type { Plugin } from './plugin.ts'

export const plugin: Plugin<Pod> = {
  name: 'PodTopologyLabels',
  mutate({ operation, object: { metadata, spec } }, { cluster, release }) {
    if (operation !== 'create' || !spec.nodeName || !release.enabled('PodTopologyLabelsAdmission')) return
    const ofNode = cluster.get('Node', spec.nodeName)?.metadata.labels
    const reason = `The PodTopologyLabels admission plugin copies the zone and region of the node ${spec.nodeName}.`
    const domain = release.since(34) ? 'topology.kubernetes.io' : 'topology.k8s.io'
    for (const key of [`${domain}/zone`, `${domain}/region`])
      if (ofNode?.[key] !== undefined)
        change(setDefault(metadata, 'labels', emptyMap<string>(), reason), key, ofNode[key], reason)
  },
}
