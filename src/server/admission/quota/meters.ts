import { countOf, nanosOf, ONE, parseQuantity, quantityText } from '../../../values/quantity.ts'
import type { Resource } from '../../../kinds/kind.ts'
import { storageClassOf } from '../../../kinds/persistent-volume-claim/storage-class.ts'
import { groupOf } from '../../../schema/resources.ts'
import type { PersistentVolumeClaim, Service } from '../../../schema/generated/types/core-v1.ts'
import { matchesClass, type Meter } from './meter.ts'
import { podMeter } from './pod-meter.ts'

const BY_CLASS = '.storageclass.storage.k8s.io/'
const OF_CLAIMS = ['persistentvolumeclaims', 'requests.storage']

const serviceMeter: Meter<Service> = {
  tracks: (name) => ['services', 'services.nodeports', 'services.loadbalancers'].includes(name),
  usage({ spec: { type, ports = [], allocateLoadBalancerNodePorts } }) {
    const isBalanced = type === 'LoadBalancer'
    const onlyStated = isBalanced && allocateLoadBalancerNodePorts === false
    const nodePorts = isBalanced || type === 'NodePort' ? ports.filter(({ nodePort }) => nodePort || !onlyStated) : []
    return {
      services: '1',
      'services.nodeports': `${nodePorts.length}`,
      'services.loadbalancers': isBalanced ? '1' : '0',
    }
  },
  chargesUpdate: (_service, _old, { subresource }) => !subresource,
}

/** In whole bytes. A claim that is shrunk again still holds what was set aside for it. */
function storageOf({ spec, status }: PersistentVolumeClaim): string {
  const [asked = '0', allocated = '0'] = [spec.resources.requests?.storage, status.allocatedResources?.storage]
  const size = nanosOf(allocated) > nanosOf(asked) ? allocated : asked
  return quantityText({ nanos: countOf(size) * ONE, format: parseQuantity(size).format })
}

const claimMeter: Meter<PersistentVolumeClaim> = {
  tracks: (name) => OF_CLAIMS.some((resource) => name === resource || name.endsWith(BY_CLASS + resource)),
  usage(claim) {
    const className = storageClassOf(claim)
    return Object.fromEntries(
      (className ? ['', className + BY_CLASS] : ['']).flatMap((prefix) => [
        [`${prefix}persistentvolumeclaims`, '1'],
        [`${prefix}requests.storage`, storageOf(claim)],
      ]),
    )
  },
  chargesUpdate: (_claim, _old, { subresource, release }) => !subresource || release.since(33),
  isInScope({ spec, status }, scope) {
    const classes = [
      spec.volumeAttributesClassName,
      status.currentVolumeAttributesClassName,
      status.modifyVolumeStatus?.targetVolumeAttributesClassName,
    ].filter(Boolean)
    const candidates = classes.length > 0 ? classes : [undefined]
    return scope.scopeName === 'VolumeAttributesClass' && candidates.some((name) => matchesClass(name, scope))
  },
}

const counted = (alias: string): Meter => ({ tracks: (name) => name === alias, usage: () => ({ [alias]: '1' }) })

const METERS = new Map<string, Meter>([
  ['Pod', podMeter],
  ['Service', serviceMeter],
  ['PersistentVolumeClaim', claimMeter],
  ['ConfigMap', counted('configmaps')],
  ['ReplicationController', counted('replicationcontrollers')],
  ['ResourceQuota', counted('resourcequotas')],
  ['Secret', counted('secrets')],
])

const NEVER_COUNTED = ['Event', 'events.k8s.io/Event', 'Binding', 'authorization.k8s.io/LocalSubjectAccessReview']

/** Objects of nearly every kind can be counted, as `count/deployments.apps`. */
export function meterOf({ id, apiVersion, plural }: Resource): Meter | undefined {
  if (NEVER_COUNTED.includes(id)) return undefined
  const count = counted(`count/${[plural, groupOf(apiVersion)].filter(Boolean).join('.')}`)
  const own = METERS.get(id)
  if (!own) return count
  return {
    ...own,
    tracks: (name) => count.tracks(name) || own.tracks(name),
    usage: (object, context) => ({ ...count.usage(object, context), ...own.usage(object, context) }),
  }
}
