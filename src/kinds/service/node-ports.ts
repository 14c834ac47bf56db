import type { Field } from '../../errors/field.ts'
import { groupBy } from '../../values/lists.ts'
import { change } from '../../provenance/reasons.ts'
import { internalError, unexpected } from '../../errors/refusal.ts'
import type { ServicePort, ServiceSpec } from '../../schema/generated/types/core-v1.ts'
import type { Pool } from './pool.ts'
import { drawsNodePorts, mayHaveNodePorts, needsHealthCheckPort, nodePortsOf } from './traits.ts'

const ALLOCATED = "Allocated from the cluster's range of node ports."
const SHARED = 'On create, ports with the same number share one nodePort.'

function draw(port: ServicePort, pool: Pool): void {
  const drawn = pool.drawPort()
  if (drawn === undefined) throw internalError('failed to allocate a nodePort: range is full')
  change(port, 'nodePort', drawn, ALLOCATED)
}

function take(nodePort: number, pool: Pool, field: Field): boolean {
  const problem = pool.takePort(nodePort)
  if (problem) field.at('nodePort').invalid(nodePort, problem)
  return !problem
}

const draws = (spec: ServiceSpec, { release }: Field): boolean =>
  drawsNodePorts(spec) || !release.enabled('ServiceLBNodePortControl')

function allocateOnCreate(spec: ServiceSpec, pool: Pool, field: Field): void {
  const { ports = [] } = spec
  const byNumber = new Map<number, number>()
  const stated = groupBy(
    ports.filter(({ nodePort }) => nodePort),
    ({ port }) => port,
  )
  for (const [index, port] of ports.entries()) {
    if (!port.nodePort && !draws(spec, field)) continue
    const shared = byNumber.get(port.port)
    const asked = shared ? port.nodePort : stated.get(port.port)?.[0]?.nodePort
    if (asked && asked !== shared && !take(asked, pool, field.at(index))) return
    if (asked || shared) change(port, 'nodePort', asked || shared, SHARED)
    else draw(port, pool)
    if (!shared && port.nodePort) byNumber.set(port.port, port.nodePort)
  }
}

function allocateOnUpdate(spec: ServiceSpec, old: ServiceSpec, pool: Pool, field: Field): void {
  const held = new Set(nodePortsOf(old))
  const used = new Set<string>()
  for (const [index, port] of (spec.ports ?? []).entries()) {
    if (!port.nodePort && !draws(spec, field)) continue
    if (!port.nodePort) draw(port, pool)
    else if (!held.has(port.nodePort) && !take(port.nodePort, pool, field.at(index))) return
    if (port.nodePort) held.add(port.nodePort)
    const use = `{${port.protocol} ${port.nodePort}}`
    if (used.has(use)) throw unexpected(`duplicate nodePort: ${use}`).at(field.at(index, 'nodePort').path)
    used.add(use)
  }
}

function allocateHealthCheckPort(spec: ServiceSpec, pool: Pool): void {
  const asked = spec.healthCheckNodePort
  const problem = asked && pool.takePort(asked)
  if (problem)
    throw internalError(`failed to allocate requested HealthCheck NodePort ${asked}: ${problem}`).at([
      'spec',
      'healthCheckNodePort',
    ])
  if (asked) return
  const drawn = pool.drawPort()
  if (drawn === undefined) throw internalError('failed to allocate a HealthCheck NodePort 0: range is full')
  change(
    spec,
    'healthCheckNodePort',
    drawn,
    'Allocated, because a LoadBalancer with externalTrafficPolicy Local needs a port for health checks.',
  )
}

/** Stops at the first error. `field` is at `spec`. */
export function allocateNodePorts(spec: ServiceSpec, old: ServiceSpec | undefined, pool: Pool, field: Field): void {
  if (!mayHaveNodePorts(spec)) return
  if (old) allocateOnUpdate(spec, old, pool, field.at('ports'))
  else allocateOnCreate(spec, pool, field.at('ports'))
  if (field.errors.length === 0 && needsHealthCheckPort(spec) && !(old && needsHealthCheckPort(old)))
    allocateHealthCheckPort(spec, pool)
}
