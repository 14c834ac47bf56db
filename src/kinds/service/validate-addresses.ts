// clusterIP, clusterIPs, ipFamilies and ipFamilyPolicy.
import { checkAddress } from '../../checks/addresses.ts'
import { familyOf } from '../../values/address.ts'
import { checkChoice } from '../../checks/common.ts'
import { typed } from '../../errors/field-error.ts'
import type { Field } from '../../errors/field.ts'
import { isRepeat } from '../../values/lists.ts'
import type { ServiceSpec } from '../../schema/generated/types/core-v1.ts'
import { HEADLESS, isHeadless, needsClusterIP } from './traits.ts'

function checkClusterIPs(
  { clusterIPs = [], ipFamilies = [] }: ServiceSpec,
  stored: string[] | undefined,
  field: Field,
): void {
  const before = field.errors.length
  clusterIPs.forEach((address, index) => {
    if (index > 0 || address !== HEADLESS) checkAddress(address, field.at(index), stored)
    else if (clusterIPs.length > 1) field.invalid(clusterIPs, "'None' must be the first and only value")
  })
  const areAddresses = field.errors.length === before
  if (clusterIPs.length > 2) field.invalid(clusterIPs, 'may only hold up to 2 values')
  if (!areAddresses) return
  if (clusterIPs.length > 1 && new Set(clusterIPs.map(familyOf)).size < 2)
    field.invalid(clusterIPs, 'may specify no more than one IP for each IP family')
  clusterIPs.forEach((address, index) => {
    const family = ipFamilies[index]
    if ((family === 'IPv4' || family === 'IPv6') && address !== HEADLESS && familyOf(address) !== family)
      field.at(index).invalid(address, `expected an ${family} value as indicated by \`ipFamilies[${index}]\``)
  })
}

/** `field` is at `spec`. */
export function checkAddressFields(spec: ServiceSpec, old: ServiceSpec | undefined, field: Field): void {
  if (!needsClusterIP(spec)) return
  const { clusterIP, clusterIPs = [], ipFamilies = [], ipFamilyPolicy } = spec
  const list = field.at('clusterIPs')
  if (clusterIP && clusterIPs.length === 0) list.required()
  else if (clusterIP && clusterIPs[0] !== clusterIP)
    list.invalid(
      clusterIPs,
      field.release.since(23) ? 'first value must match `clusterIP`' : 'element [0] must match clusterIP',
    )
  else if (!clusterIP && clusterIPs.length > 0)
    list.invalid(
      clusterIPs,
      field.release.since(23)
        ? 'must be empty when `clusterIP` is not specified'
        : 'must be empty when clusterIP is empty',
    )
  const seen = new Set<string>()
  ipFamilies.forEach((family, index) => {
    field.at('ipFamilies', index).oneOf(family, ['IPv4', 'IPv6'])
    if (isRepeat(seen, family)) field.at('ipFamilies', index).duplicate(family)
  })
  checkChoice(ipFamilyPolicy, field.at('ipFamilyPolicy'), ['PreferDualStack', 'RequireDualStack', 'SingleStack'])
  checkClusterIPs(spec, old?.clusterIPs, list)
}

const LISTS = {
  clusterIPs: { one: 'clusterIP', goType: '[]string' },
  ipFamilies: { one: 'ipFamily', goType: '[]core.IPFamily' },
} as const

function checkOnlySecondChanges(name: keyof typeof LISTS, spec: ServiceSpec, old: ServiceSpec, field: Field): void {
  const values = spec[name] ?? []
  const before = old[name] ?? []
  const { one, goType } = LISTS[name]
  const shown = typed(spec[name], goType)
  if (!spec.clusterIPs?.length && values.length < before.length)
    field.at(name, 0).invalid(shown, `primary ${one} can not be unset`)
  // Where the second value comes or goes, only the first is compared.
  const comparedCount = values.length === before.length ? values.length : Math.min(1, values.length)
  before.slice(0, comparedCount).forEach((value, index) => {
    if (value !== values[index])
      field.at(name, name === 'clusterIPs' ? index : 0).invalid(shown, 'may not change once set')
  })
  if (values.length !== 1 || before.length < 2 || spec.ipFamilyPolicy === 'SingleStack') return
  if (field.release.since(23))
    field
      .at('ipFamilyPolicy')
      .invalid(spec.ipFamilyPolicy, `must be set to 'SingleStack' when releasing the secondary ${one}`)
  else
    field
      .at('clusterIPs', 0)
      .invalid(
        typed(spec.clusterIPs, '[]string'),
        `\`ipFamilyPolicy\` must be set to 'SingleStack' when releasing the secondary ${one}`,
      )
}

export function checkAddressUpdate(spec: ServiceSpec, old: ServiceSpec, field: Field): void {
  if (!needsClusterIP(spec) || !needsClusterIP(old)) return
  if (!isHeadless(spec) || !isHeadless(old)) checkOnlySecondChanges('clusterIPs', spec, old, field)
  if (!isHeadless(spec) && !isHeadless(old)) checkOnlySecondChanges('ipFamilies', spec, old, field)
}
