import { setDefault } from '../../provenance/reasons.ts'
import type { Ingress } from '../../schema/generated/types/networking-v1.ts'
import { defaultClass } from './default-class.ts'
import type { Plugin } from './plugin.ts'

export const plugin: Plugin<Ingress> = {
  name: 'DefaultIngressClass',
  mutate({ operation, object: { metadata, spec } }, { cluster }) {
    if (operation !== 'create' || metadata.annotations?.['kubernetes.io/ingress.class'] !== undefined) return
    const name = defaultClass(cluster, 'networking.k8s.io/IngressClass', 'ingressclass.kubernetes.io/is-default-class')
    const reason = 'An Ingress that names no class gets the newest IngressClass that is marked as the default.'
    if (name) setDefault(spec, 'ingressClassName', name, reason)
  },
}
