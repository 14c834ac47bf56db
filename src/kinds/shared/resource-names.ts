// What may be requested, and in which amounts.
import { Printed } from '../../errors/field-error.ts'
import type { Field } from '../../errors/field.ts'
import { quote } from '../../values/go-text.ts'
import { qualifiedName } from '../../checks/names.ts'
import { countOf, isUsualQuantity, nanosOf, readQuantity, ONE } from '../../values/quantity.ts'
import type { Release } from '../../releases/release.ts'
import { printedQuantity } from './resource-list.ts'

const FOR_CONTAINERS = ['cpu', 'memory', 'ephemeral-storage']
const COUNTED = `pods resourcequotas services replicationcontrollers secrets configmaps persistentvolumeclaims
  services.nodeports services.loadbalancers`.split(/\s+/)
export const STANDARD_RESOURCES = new Set([
  ...FOR_CONTAINERS.flatMap((name) => [name, `requests.${name}`, `limits.${name}`]),
  ...COUNTED,
  'storage',
  'requests.storage',
])

export const isHugePages = (name: string): boolean => name.startsWith('hugepages-')
export const isNative = (name: string): boolean => !name.includes('/') || name.includes('kubernetes.io/')
export const isCpuOrMemory = (name: string): boolean => name === 'cpu' || name === 'memory'
export const isPodLevel = (name: string, release: Release): boolean =>
  isCpuOrMemory(name) || (isHugePages(name) && release.since(33))

const isExtended = (name: string, field: Field): boolean =>
  !isNative(name) && !name.startsWith('requests.') && qualifiedName(`requests.${name}`, field.release).length === 0

/** From 1.29 to 1.33 the server prints a typed resource name without quotes. */
export const printedName = (name: string, { release }: Field): Printed =>
  new Printed(quote(name), release.since(29) ? name : quote(name))

/** Returns whether it passed. */
export function checkResourceName(name: string, field: Field): boolean {
  if (STANDARD_RESOURCES.has(name)) return true
  const problems = qualifiedName(name, field.release)
  if (problems.length === 0 && !/\/|^(?:requests\.)?hugepages-/.test(name))
    problems.push('must be a standard resource type or fully qualified')
  field.invalid(printedName(name, field), problems)
  return problems.length === 0
}

export function checkContainerResourceName(name: string, field: Field): void {
  checkResourceName(name, field)
  if (!name.includes('/')) {
    if (!FOR_CONTAINERS.includes(name) && !isHugePages(name))
      field.invalid(printedName(name, field), 'must be a standard resource for containers')
  } else if (!isNative(name) && !isExtended(name, field))
    field.invalid(printedName(name, field), "doesn't follow extended resource name standard")
}

export function checkPodResourceName(name: string, field: Field): void {
  if (checkResourceName(name, field) && !isPodLevel(name, field.release))
    field.unsupported(
      printedName(name, field),
      ['cpu', 'hugepages-', 'memory'].filter((known) => isPodLevel(known, field.release)),
    )
}

export function checkAmount(name: string, amount: string, field: Field): void {
  if (isUsualQuantity(amount) && FOR_CONTAINERS.includes(name)) return
  const nanos = nanosOf(amount)
  if (nanos < 0n) field.invalid(amount, 'must be greater than or equal to 0')
  if (nanos % ONE !== 0n && (COUNTED.includes(name) || isExtended(name, field)))
    field.invalid(printedQuantity(amount), 'must be an integer')
}

export function isWholePages(name: string, amount: string): boolean {
  if (!isHugePages(name)) return true
  const size = readQuantity(name.slice('hugepages-'.length))
  return 'nanos' in size && size.nanos > 0n && size.nanos % ONE === 0n && countOf(amount) % (size.nanos / ONE) === 0n
}

export const canOvercommit = (name: string): boolean => isNative(name) && !isHugePages(name)
