import { checkPort, checkRequiredName } from '../../checks/common.ts'
import type { Field } from '../../errors/field.ts'
import { dns1035Label, dnsLabel, type NameRule } from '../../checks/names.ts'
import type { Release } from '../../releases/release.ts'
import type { IngressBackend, IngressSpec } from '../../schema/generated/types/networking-v1.ts'
import { checkReference } from './reference.ts'

/** A Service's name may start with a digit under the gate, or if the stored Ingress already has such a one. */
export function serviceNameRule(old: IngressSpec | undefined, release: Release): NameRule {
  const names = (old?.rules ?? []).flatMap(({ http }) => http?.paths ?? []).map(({ backend }) => backend.service?.name)
  if (release.since(35)) names.push(old?.defaultBackend?.service?.name)
  const hasRelaxedName = names.some(
    (name) => name && dns1035Label(name, release).length > 0 && dnsLabel(name, release).length === 0,
  )
  return release.enabled('RelaxedServiceNameValidation') || (release.since(34) && hasRelaxedName)
    ? dnsLabel
    : dns1035Label
}

export function checkBackend({ service, resource }: IngressBackend, field: Field, nameRule: NameRule): void {
  if (service && resource) return field.invalid('', 'cannot set both resource and service backends')
  if (resource) return checkReference(resource, field.at('resource'))
  if (!service) return field.invalid('', 'resource or service backend is required')
  const { name, port } = service
  checkRequiredName(name, field.at('service', 'name'), nameRule)
  if (port.name && port.number) field.invalid('', 'cannot set both port name & port number')
  else if (port.name) checkPort(port.name, field.at('service', 'port', 'name'))
  else if (port.number) checkPort(port.number, field.at('service', 'port', 'number'))
  else field.required('port name or number is required')
}
