// Gives a Service its addresses and ports.
import { Field } from '../../errors/field.ts'
import { change } from '../../provenance/reasons.ts'
import { internalError, invalid } from '../../errors/refusal.ts'
import type { Service, ServiceSpec } from '../../schema/generated/types/core-v1.ts'
import { quote } from '../../values/go-text.ts'
import type { Context } from '../kind.ts'
import { checkBasicMetadata, checkBasicMetadataUpdate } from '../shared/metadata.ts'
import { pathSegment } from '../../checks/names.ts'
import { dropDisabledFields, dropForNewType, followClusterIP, keepAllocated } from './carry-over.ts'
import { familiesOf, releaseSecondFamily, settleFamilies } from './ip-families.ts'
import { allocateNodePorts } from './node-ports.ts'
import { Pool } from './pool.ts'
import { HEADLESS, mayHaveNodePorts, needsClusterIP, nodePortsOf, validatesBeforeAllocating } from './traits.ts'
import { checkExternalTraffic, checkHealthCheckPortUpdate } from './validate-traffic.ts'
import { validate, validateUpdate } from './validate.ts'

/** The positions in clusterIPs that the write has to fill or claim. */
function openPositions(spec: ServiceSpec, old: ServiceSpec | undefined, count: number): number[] {
  if (!needsClusterIP(spec) || spec.clusterIPs?.[0] === HEADLESS) return []
  if (!old || !needsClusterIP(old)) return [0, 1].slice(0, count)
  return old.clusterIP !== HEADLESS && old.ipFamilies?.length === 1 && count === 2 ? [1] : []
}

const parentMissing = (address: string): string =>
  `IPAddress.networking.k8s.io ${quote(address)} is invalid: spec.parentRef.name: Required value`

function allocateAddresses(
  { spec, metadata: { name } }: Service,
  old: ServiceSpec | undefined,
  pool: Pool,
  context: Context,
  field: Field,
): void {
  const { settings, release } = context
  const families = spec.ipFamilies?.length ? spec.ipFamilies : familiesOf(settings).slice(0, 1)
  const open = openPositions(spec, old, families.length)
  if (open.length === 0) return
  const asked = families.map((_, index) => spec.clusterIPs?.[index] ?? '')
  const addresses = [...asked]
  const refuse = (why: string): void => field.at('clusterIPs').invalid(asked, why)
  // The allocator that keeps an IPAddress object for each address can't make one for a Service without a name.
  const isNameless = !name && release.enabled('MultiCIDRServiceAllocator')
  for (const [index, family] of families.entries()) {
    if (!open.includes(index)) continue
    const address = asked[index]
    if (address) {
      const problem = pool.takeAddress(address, family) ?? (isNameless ? parentMissing(address) : undefined)
      if (!problem) continue
      if (index !== open[0] && !validatesBeforeAllocating(release)) pool.leak()
      return refuse(
        release.since(22)
          ? `failed to allocate IP ${address}: ${problem}`
          : `failed to allocated ip:${address} with error:${problem}`,
      )
    }
    const drawn = pool.drawAddress(family)
    if (!drawn || (isNameless && release.before(35))) {
      const whose = release.since(36) ? ` for Service ${quote(name ?? '')}` : ''
      throw internalError(`failed to allocate a serviceIP${whose}: range is full`)
    }
    if (isNameless) {
      context.caveat('The server draws the address that this message quotes by chance.')
      return refuse(`failed to allocate IP: ${parentMissing(drawn)}`)
    }
    addresses[index] = drawn
  }
  const reason = "Allocated from the cluster's service range."
  change(spec, 'clusterIPs', addresses, reason)
  if (open[0] === 0) change(spec, 'clusterIP', addresses[0], reason)
}

function repeatsDrawnPort({ ports = [] }: ServiceSpec, asked: number[]): boolean {
  const drawn = ports.filter(({ nodePort }) => nodePort && !asked.includes(nodePort))
  return new Set(drawn.map(({ protocol, nodePort }) => `${protocol} ${nodePort}`)).size < drawn.length
}

function prepareAndValidate(service: Service, old: Service | undefined, root: Field): void {
  dropDisabledFields(service, old, root.release)
  if (!old) return validate(service, root)
  dropForNewType(service, old.spec, root.release)
  if (old.spec.ipFamilyPolicy !== 'SingleStack') releaseSecondFamily(service.spec, old.spec)
  checkBasicMetadata(service.metadata, root.at('metadata'), pathSegment)
  checkBasicMetadataUpdate(service.metadata, old.metadata, root.at('metadata'))
  if (!service.metadata.resourceVersion)
    // Both the basic metadata check and the Service's own report this.
    for (let count = 0; count < 2; count++)
      root.at('metadata', 'resourceVersion').invalid('', 'must be specified for an update')
  validateUpdate(service, old, root)
}

export function allocate(service: Service, old: Service | undefined, context: Context): void {
  const { release, settings } = context
  const { spec, metadata } = service
  const root = Field.root(release)
  const field = root.at('spec')
  const pool = new Pool(context, `${metadata.namespace}/${metadata.name}`)
  const refuseIfInvalid = (): void => {
    if (root.errors.length > 0) throw invalid(context.subject(service), root.errors, release)
  }
  if (old) keepAllocated(spec, old.spec, release)
  followClusterIP(spec, old?.spec)
  if (validatesBeforeAllocating(release)) prepareAndValidate(service, old, root)
  refuseIfInvalid()
  settleFamilies(spec, old?.spec, settings, field)
  refuseIfInvalid()
  allocateAddresses(service, old?.spec, pool, context, field)
  refuseIfInvalid()
  const askedPorts = nodePortsOf(spec)
  allocateNodePorts(spec, old?.spec, pool, field)
  if (repeatsDrawnPort(spec, askedPorts))
    context.caveat('The server draws the nodePort that this message quotes by chance.')
  refuseIfInvalid()
  if (!validatesBeforeAllocating(release)) return
  if (old) checkHealthCheckPortUpdate(spec, old.spec, field)
  refuseIfInvalid()
  if (old && mayHaveNodePorts(old.spec) && !mayHaveNodePorts(spec))
    change(spec, 'externalTrafficPolicy', undefined, `Released: this ${spec.type} Service has no use for it.`)
  checkExternalTraffic(spec, field)
  refuseIfInvalid()
}
