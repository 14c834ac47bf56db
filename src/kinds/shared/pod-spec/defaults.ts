import { change, setDefault } from '../../../provenance/reasons.ts'
import type { Release } from '../../../releases/release.ts'
import type {
  Container,
  HTTPGetAction,
  PodSpec,
  PodTemplateSpec,
  Probe,
} from '../../../schema/generated/types/core-v1.ts'
import { roundResourceList, roundResources } from '../resource-list.ts'
import { defaultPullPolicy } from './image.ts'
import { allContainers, probesOf } from './parts.ts'
import { defaultVolume } from './volume-defaults.ts'

const INIT_CONTAINER_ANNOTATIONS = ['alpha', 'beta'].flatMap((stage) => [
  `pod.${stage}.kubernetes.io/init-containers`,
  `pod.${stage}.kubernetes.io/init-container-statuses`,
])

function defaultHttpGet(action: HTTPGetAction | undefined): void {
  if (!action) return
  setDefault(action, 'path', '/')
  setDefault(action, 'scheme', 'HTTP')
}

function defaultProbe(probe: Probe): void {
  setDefault(probe, 'timeoutSeconds', 1)
  setDefault(probe, 'periodSeconds', 10)
  setDefault(probe, 'successThreshold', 1)
  setDefault(probe, 'failureThreshold', 3)
  defaultHttpGet(probe.httpGet)
  if (probe.grpc) setDefault(probe.grpc, 'service', '')
}

function defaultContainer(container: Container, release: Release): void {
  defaultPullPolicy(container, 'imagePullPolicy', container.image, release)
  setDefault(container, 'terminationMessagePath', '/dev/termination-log')
  setDefault(container, 'terminationMessagePolicy', 'File')
  for (const port of container.ports ?? []) setDefault(port, 'protocol', 'TCP')
  for (const { valueFrom } of container.env ?? []) {
    if (valueFrom?.fieldRef) setDefault(valueFrom.fieldRef, 'apiVersion', 'v1')
    if (valueFrom?.fileKeyRef) setDefault(valueFrom.fileKeyRef, 'optional', false)
  }
  roundResources(container.resources)
  probesOf(container).forEach(defaultProbe)
  defaultHttpGet(container.lifecycle?.postStart?.httpGet)
  defaultHttpGet(container.lifecycle?.preStop?.httpGet)
}

export function defaultHostPorts({ hostNetwork, containers = [], initContainers = [] }: PodSpec): void {
  if (!hostNetwork) return
  for (const port of [...containers, ...initContainers].flatMap(({ ports = [] }) => ports))
    if (port.containerPort)
      setDefault(port, 'hostPort', port.containerPort, "On the host's network, a container's port is the host's port.")
}

function syncServiceAccount(spec: PodSpec): void {
  const name = spec.serviceAccountName ?? spec.serviceAccount
  if (name === undefined) return
  setDefault(spec, 'serviceAccountName', name, 'Taken from serviceAccount, its deprecated alias.')
  if (spec.serviceAccount !== name)
    change(spec, 'serviceAccount', name, 'A deprecated alias, which always repeats serviceAccountName.')
}

export function defaultPodTemplate({ metadata, spec }: PodTemplateSpec, release: Release): void {
  for (const key of INIT_CONTAINER_ANNOTATIONS)
    if (metadata.annotations?.[key] !== undefined)
      change<Record<string, string | undefined>, string>(
        metadata.annotations,
        key,
        undefined,
        'Dropped: spec.initContainers took the place of this annotation.',
      )
  syncServiceAccount(spec)
  setDefault(spec, 'dnsPolicy', 'ClusterFirst')
  setDefault(spec, 'restartPolicy', 'Always')
  setDefault(spec, 'securityContext', {})
  setDefault(spec, 'terminationGracePeriodSeconds', 30)
  setDefault(spec, 'schedulerName', 'default-scheduler')
  if (release.before(28) || release.enabled('DefaultHostNetworkHostPortsInPodTemplates')) defaultHostPorts(spec)
  for (const volume of spec.volumes ?? []) defaultVolume(volume, release)
  for (const container of allContainers(spec)) defaultContainer(container, release)
  roundResourceList(spec.overhead)
  roundResources(spec.resources)
}
