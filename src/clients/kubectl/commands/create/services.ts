// `kubectl create service`
import { portNameProblems, portNumberProblems } from '../../../../checks/common.ts'
import { dnsSubdomain } from '../../../../checks/names.ts'
import { Field } from '../../../../errors/field.ts'
import { quote } from '../../../../values/go-text.ts'
import type { JsonObject } from '../../../../values/json.ts'
import type { Command } from '../command.ts'
import { CommandError } from '../failure.ts'
import { integerOrText, KUBECTL_RELEASE } from '../pairs.ts'
import { COMMA_LIST, INTEGER, STRING } from '../shared-flags.ts'
import { generator, type Generated } from './generator.ts'

function check(problems: string[]): void {
  if (problems.length > 0) throw new CommandError(problems.join(','))
}

/** `PORT` or `PORT:TARGET` */
function portOf(text: string, nodePort: number | undefined): JsonObject {
  const [first = '', second] = text.split(':')
  const fault = !/^\d+$/.test(first) ? 'invalid syntax' : Number(first) > 65535 && 'value out of range'
  if (fault) throw new CommandError(`strconv.ParseUint: parsing ${quote(first)}: ${fault}`)
  const port = Number(first)
  check(portNumberProblems(port))
  const targetPort = second === undefined ? port : integerOrText(second)
  check(
    typeof targetPort === 'number'
      ? portNumberProblems(targetPort)
      : portNameProblems(targetPort, Field.root(KUBECTL_RELEASE)),
  )
  return { name: text.replaceAll(':', '-'), port, targetPort, protocol: 'TCP', nodePort }
}

interface Options {
  tcp?: string[]
  clusterip?: string
  'node-port'?: number
  'external-name'?: string
}

function serviceOf(type: string, name: string, options: Options): Generated {
  const { tcp = [], clusterip: clusterIP, 'external-name': externalName } = options
  if (tcp.length === 0 && clusterIP !== 'None' && type !== 'ExternalName')
    throw new CommandError('at least one tcp port specifier must be provided')
  if (externalName !== undefined && dnsSubdomain(externalName, KUBECTL_RELEASE).length > 0)
    throw new CommandError(`invalid service external name ${externalName}`)
  const labels = { app: name }
  const ports = tcp.map((text) => portOf(text, options['node-port']))
  return {
    apiVersion: 'v1',
    kind: 'Service',
    metadata: { name, labels },
    spec: { type, selector: labels, ports, clusterIP, externalName },
  }
}

const OWN_FLAGS = {
  ClusterIP: { clusterip: STRING },
  NodePort: { 'node-port': INTEGER },
  LoadBalancer: {},
  ExternalName: { 'external-name': { ...STRING, required: true } },
} as const

export const service: Command = {
  name: 'service',
  aliases: ['svc'],
  summary: 'Create a Service',
  flags: {},
  subcommands: Object.entries(OWN_FLAGS).map(([type, flags]) =>
    generator({
      name: type.toLowerCase(),
      summary: `Create a Service of type ${type}`,
      flags: { ...flags, tcp: COMMA_LIST },
      preamble: `failed to create ${type} service: `,
      generate: (name, options) => serviceOf(type, name, options),
    }),
  ),
}
