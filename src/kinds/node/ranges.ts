// The ranges from which a Node's Pods get their addresses.
import { checkCidr } from '../../checks/addresses.ts'
import { parseCidr } from '../../values/address.ts'
import type { Field } from '../../errors/field.ts'
import { repeatsIn } from '../../values/lists.ts'

export function checkRanges(ranges: string[], field: Field): void {
  const { release } = field
  const families = ranges.map((range) => parseCidr(range)?.address.family)
  ranges.forEach((range, index) => {
    if (release.since(30)) checkCidr(range, field.at(index))
    else if (!families[index]) field.at(index).invalid(ranges, 'must be valid CIDR')
  })
  if (ranges.length < 2) return
  const bad = families.indexOf(undefined)
  if (bad >= 0)
    field.report(
      'InternalError',
      `invalid PodCIDRs. failed to check with dual stack with error:invalid CIDR[${bad}]: <nil> (invalid CIDR address: ${ranges[bad]})`,
    )
  if (bad >= 0 || ranges.length > 2 || families[0] === families[1])
    field.invalid(ranges, 'may specify no more than one CIDR for each IP family')
  if (release.before(33)) for (const index of repeatsIn(ranges)) field.at(index).duplicate(ranges[index])
}

export function checkRangesUpdate(ranges: string[], old: string[], field: Field): void {
  if (old.length === 0) return
  if (ranges.length === 0 && field.release.since(38))
    return field.invalid(undefined, 'field cannot be cleared once set')
  const changes = ranges.length === old.length ? ranges.filter((range, index) => range !== old[index]).length : 1
  for (let count = 0; count < changes; count++)
    field.forbidden('node updates may not change podCIDR except from "" to valid')
}
