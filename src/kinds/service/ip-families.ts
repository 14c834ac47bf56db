// Settles ipFamilyPolicy and ipFamilies against the ranges that the cluster has.
import { familyOf } from '../../values/address.ts'
import { sameMeaning } from '../../checks/common.ts'
import { typed } from '../../errors/field-error.ts'
import type { Field } from '../../errors/field.ts'
import { isEmpty } from '../../values/json.ts'
import { change, setDefault } from '../../provenance/reasons.ts'
import type { ServiceSpec } from '../../schema/generated/types/core-v1.ts'
import type { ClusterSettings } from '../kind.ts'
import { rangesOf } from './pool.ts'
import { HEADLESS, needsClusterIP, validatesBeforeAllocating } from './traits.ts'
import { checkAddressFields } from './validate-addresses.ts'

/** The cluster's IP families, with the primary one first. */
export const familiesOf = (settings: ClusterSettings): string[] =>
  rangesOf(settings).map(({ address }) => address.family)

export const otherFamily = (family: string): string => (family === 'IPv4' ? 'IPv6' : 'IPv4')

/** A headless Service without a selector gets no address or endpoints from the cluster, so it may name any family. */
const isHeadlessWithoutSelector = (spec: ServiceSpec): boolean => spec.clusterIP === HEADLESS && isEmpty(spec.selector)

/** A Service that only prefers dual stack doesn't follow a cluster that has become dual stack, or stopped being so. */
const staysAsItIs = (spec: ServiceSpec, old: ServiceSpec | undefined): boolean =>
  old?.type === spec.type &&
  [spec, old].every((side) => side?.ipFamilyPolicy === 'PreferDualStack') &&
  sameMeaning(spec.clusterIPs, old?.clusterIPs) &&
  sameMeaning(spec.ipFamilies, old?.ipFamilies)

export function releaseSecondFamily(spec: ServiceSpec, old: ServiceSpec): void {
  for (const name of ['clusterIPs', 'ipFamilies'] as const)
    if (spec.ipFamilyPolicy === 'SingleStack' && spec[name]?.[1] && sameMeaning(spec[name], old[name]))
      change(
        spec,
        name,
        spec[name].slice(0, 1),
        'The second IP family is released, because the policy is now SingleStack.',
      )
}

function checkPolicyFits(spec: ServiceSpec, old: ServiceSpec | undefined, field: Field): void {
  const policy = spec.ipFamilyPolicy
  const isOldRelease = validatesBeforeAllocating(field.release)
  for (const { name, one, many } of [
    { name: 'clusterIPs', one: 'cluster IP', many: 'cluster IPs' },
    { name: 'ipFamilies', one: 'IP family', many: 'IP families' },
  ] as const) {
    const count = spec[name]?.length ?? 0
    if (policy === 'SingleStack' && count === 2)
      field.invalid(
        policy,
        isOldRelease
          ? `must be RequireDualStack or PreferDualStack when multiple '${name}' are specified`
          : `must be 'RequireDualStack' or 'PreferDualStack' when multiple ${many} are specified`,
      )
    else if (policy !== 'SingleStack' && !isOldRelease && count > 0 && count < (old?.[name]?.length ?? 0))
      field.invalid(policy, `must be 'SingleStack' to release the secondary ${one}`)
  }
}

function inferFromAddresses(spec: ServiceSpec, configured: string[], field: Field): void {
  for (const [index, address] of (spec.clusterIPs ?? []).entries()) {
    if (address === HEADLESS || index < (spec.ipFamilies?.length ?? 0)) continue
    const family = familyOf(address) ?? 'IPv4'
    if (!configured.includes(family))
      field
        .at('clusterIPs', index)
        .invalid(
          spec.clusterIPs,
          validatesBeforeAllocating(field.release)
            ? `may not use ${family} on a cluster which is not configured for it`
            : `${family} is not configured on this cluster`,
        )
    change(spec, 'ipFamilies', [...(spec.ipFamilies ?? []), family], 'The IP families follow the cluster IPs.')
  }
}

function checkConfigured(spec: ServiceSpec, configured: string[], field: Field): void {
  const isOldRelease = validatesBeforeAllocating(field.release)
  if (spec.ipFamilyPolicy === 'RequireDualStack' && configured.length < 2)
    field
      .at('ipFamilyPolicy')
      .invalid(
        spec.ipFamilyPolicy,
        isOldRelease
          ? 'Cluster is not configured for dual stack services'
          : 'this cluster is not configured for dual-stack services',
      )
  spec.ipFamilies?.forEach((family, index) => {
    if (configured.includes(family)) return
    if (isOldRelease)
      field
        .at('ipFamilies', index)
        .invalid(typed(spec.clusterIPs, '[]string'), `ipfamily ${family} is not configured on cluster`)
    else field.at('ipFamilies', index).invalid(family, 'not configured on this cluster')
  })
}

function defaultPolicy(spec: ServiceSpec, old: ServiceSpec | undefined): void {
  if (old?.ipFamilyPolicy) setDefault(spec, 'ipFamilyPolicy', old.ipFamilyPolicy, 'Kept from the existing Service.')
  else if (isHeadlessWithoutSelector(spec))
    setDefault(spec, 'ipFamilyPolicy', 'RequireDualStack', 'The default for a headless Service without a selector.')
  else setDefault(spec, 'ipFamilyPolicy', 'SingleStack', 'A Service has one IP family unless it asks for two.')
}

/** Stops at the first step that finds errors, as the server does. `field` is at `spec`. */
export function settleFamilies(
  spec: ServiceSpec,
  old: ServiceSpec | undefined,
  settings: ClusterSettings,
  field: Field,
): void {
  const { release, errors } = field
  if (!needsClusterIP(spec) || !release.enabled('IPv6DualStack') || (release.since(22) && staysAsItIs(spec, old)))
    return
  const configured = familiesOf(settings)
  if (!validatesBeforeAllocating(release)) {
    defaultPolicy(spec, old)
    checkAddressFields(spec, old, field)
    if (errors.length > 0) return
    if (old) releaseSecondFamily(spec, old)
  }
  checkPolicyFits(spec, old, field.at('ipFamilyPolicy'))
  if (errors.length > 0 && validatesBeforeAllocating(release)) return
  inferFromAddresses(spec, configured, field)
  if (errors.length === 0 && !isHeadlessWithoutSelector(spec)) checkConfigured(spec, configured, field)
  if (errors.length > 0) return
  if (spec.ipFamilies?.length === 2)
    setDefault(spec, 'ipFamilyPolicy', 'RequireDualStack', 'The default for a Service that names two IP families.')
  defaultPolicy(spec, undefined)
  const [first = configured[0] ?? 'IPv4', second] = spec.ipFamilies ?? []
  const getsBoth = spec.ipFamilyPolicy !== 'SingleStack' && (isHeadlessWithoutSelector(spec) || configured.length === 2)
  if (second === undefined && getsBoth)
    change(spec, 'ipFamilies', [first, otherFamily(first)], 'The policy asks for both IP families.')
  else if (isEmpty(spec.ipFamilies))
    change(spec, 'ipFamilies', [first], "The family of the cluster's first service range.")
}
