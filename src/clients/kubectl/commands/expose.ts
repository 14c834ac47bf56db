// `kubectl expose`: a Service for the Pods of another object.
import type { Labels } from '../../../checks/labels.ts'
import type { Deployment } from '../../../schema/generated/types/apps-v1.ts'
import type { Service } from '../../../schema/generated/types/core-v1.ts'
import { groupOf } from '../../../schema/resources.ts'
import { isEmpty, type JsonObject } from '../../../values/json.ts'
import { defineCommand } from './command.ts'
import { createObject, SAVE_CONFIG, type Generated } from './create/generator.ts'
import { OVERRIDE_FLAGS, overrideBy } from './create/overrides.ts'
import { CommandError } from './failure.ts'
import { findAll, type Found } from './find-objects.ts'
import type { FlagValues } from './line/flags.ts'
import { textsAt } from './objects.ts'
import { integerOf, integerOrText, readLabels } from './pairs.ts'
import { CHANGE_FLAGS, oneOf, STRING } from './shared-flags.ts'
import { checkStruct, structOf, withPodSpec } from './struct-patch.ts'

const FLAGS = {
  ...CHANGE_FLAGS,
  ...OVERRIDE_FLAGS,
  ...SAVE_CONFIG,
  'cluster-ip': STRING,
  'external-ip': STRING,
  labels: { ...STRING, short: 'l' },
  'load-balancer-ip': STRING,
  name: STRING,
  port: STRING,
  protocol: oneOf('TCP', 'UDP', 'SCTP'),
  selector: STRING,
  'session-affinity': oneOf('None', 'ClientIP'),
  'target-port': STRING,
  type: oneOf('ClusterIP', 'NodePort', 'LoadBalancer', 'ExternalName'),
} as const
type Flags = FlagValues<typeof FLAGS>

const EXPOSABLE = ['Pod', 'Service', 'ReplicationController', 'Deployment', 'ReplicaSet']
const LONGEST_NAME = 63

function selectorOf(found: Found): Labels {
  const fail = (why: string): never => {
    throw new CommandError(`couldn't retrieve selectors via --selector flag or introspection: ${why}`)
  }
  const { kind } = found.address.resource
  if (kind === 'Deployment' || kind === 'ReplicaSet') {
    const { matchLabels = {}, matchExpressions = [] } = structOf<Deployment>(found).spec.selector ?? {}
    const texts = matchExpressions.map(
      ({ key, operator, values = [] }) => `{Key:${key} Operator:${operator} Values:[${values.join(' ')}]}`,
    )
    return texts.length === 0
      ? matchLabels
      : fail(`couldn't convert expressions - "[${texts.join(' ')}]" to map-based selector format`)
  }
  const labels =
    kind === 'Pod' ? textsAt(found.object, 'metadata', 'labels') : textsAt(found.object, 'spec', 'selector')
  if (!isEmpty(labels)) return labels
  return fail(kind === 'Pod' ? 'the pod has no labels and cannot be exposed' : 'the service has no pod selector set')
}

/** The protocols on each port that the object declares. */
function declaredPorts(found: Found): Map<number, string[]> {
  const ports =
    found.address.resource.kind === 'Service'
      ? (structOf<Service>(found).spec.ports ?? [])
      : (withPodSpec(found).podSpec.containers ?? [])
          .flatMap((container) => container.ports ?? [])
          .map(({ containerPort, protocol }) => ({ port: containerPort, protocol }))
  const protocols = new Map<number, string[]>()
  for (const { port, protocol = 'TCP' } of ports) protocols.set(port, [...(protocols.get(port) ?? []), protocol])
  return protocols
}

function portsOf(found: Found, flags: Flags): JsonObject[] {
  const declared = declaredPorts(found)
  const numbers = flags.port ? flags.port.split(',').map(integerOf) : [...declared.keys()]
  if (numbers.length === 0 && flags['cluster-ip'] !== 'None')
    throw new CommandError("couldn't find port via --port flag or introspection")
  const target = flags['target-port']
  return numbers.flatMap((port, at) => {
    const protocols = flags.protocol ? [flags.protocol] : (declared.get(port) ?? ['TCP'])
    const name = numbers.length > 1 ? `port-${at + 1}` : ''
    return protocols.map((protocol) => ({
      name: protocols.length > 1 ? `port-${at + 1}-${protocol.toLowerCase()}` : name,
      protocol,
      port,
      targetPort: target ? integerOrText(target) : port,
    }))
  })
}

function serviceFor(found: Found, flags: Flags): Generated {
  const { resource, name } = found.address
  checkStruct(resource)
  if (!EXPOSABLE.includes(resource.kind))
    throw new CommandError(`cannot expose a ${[resource.kind, groupOf(resource.apiVersion)].filter(Boolean).join('.')}`)
  const { type, 'session-affinity': sessionAffinity, 'external-ip': externalIP } = flags
  const selector = flags.selector ? readLabels(flags.selector) : selectorOf(found)
  const ports = portsOf(found, flags)
  const labels = flags.labels ? readLabels(flags.labels) : textsAt(found.object, 'metadata', 'labels')
  if (sessionAffinity && sessionAffinity !== 'None' && sessionAffinity !== 'ClientIP')
    throw new CommandError(`unknown session affinity: ${sessionAffinity}`)
  const spec = {
    selector,
    ports,
    type,
    sessionAffinity,
    clusterIP: flags['cluster-ip'],
    externalIPs: externalIP ? [externalIP] : [],
    loadBalancerIP: type === 'LoadBalancer' ? flags['load-balancer-ip'] : undefined,
  }
  return {
    apiVersion: 'v1',
    kind: 'Service',
    metadata: { name: flags.name || name.slice(0, LONGEST_NAME), labels },
    spec,
  }
}

export const expose = defineCommand({
  name: 'expose',
  summary: 'Create a Service for a workload',
  flags: FLAGS,
  takes: 'objects',
  fieldManager: 'kubectl-expose',
  async run(session, flags, args) {
    session.printer.check()
    for (const found of await findAll(session, args))
      await session.attempt(async () => {
        const creation = { override: overrideBy(flags), savesConfig: flags['save-config'] }
        const { object, resource } = await createObject(session, serviceFor(found, flags), creation)
        // What the server returns is printed as a map.
        session.report(object, 'exposed', session.dryRun === 'client' ? resource.shape : undefined)
      })
  },
})
