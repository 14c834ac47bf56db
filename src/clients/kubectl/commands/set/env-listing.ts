// The lines of `kubectl set env --list`.
import type { Container, EnvVar, EnvVarSource } from '../../../../schema/generated/types/core-v1.ts'
import { own } from '../../../../values/json.ts'
import { countOf, nanosOf, ONE } from '../../../../values/quantity.ts'
import { NotModelled } from '../failure.ts'
import { findObjects, type Found } from '../find-objects.ts'
import { textAt } from '../objects.ts'
import type { Session } from '../session.ts'

function sourceText({ secretKeyRef, configMapKeyRef, fieldRef, resourceFieldRef }: EnvVarSource): string {
  if (configMapKeyRef) return `configmap ${configMapKeyRef.name}, key ${configMapKeyRef.key}`
  if (secretKeyRef) return `secret ${secretKeyRef.name}, key ${secretKeyRef.key}`
  if (fieldRef) return `field path ${fieldRef.fieldPath}`
  if (!resourceFieldRef) return 'invalid valueFrom'
  const { containerName, resource } = resourceFieldRef
  return `resource field ${containerName ? `${containerName}/` : ''}${resource}`
}

const decoded = (base64: string): string =>
  new TextDecoder().decode(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)))

async function resolved(
  session: Session,
  { object }: Found,
  { resources }: Container,
  source: EnvVarSource,
): Promise<string | undefined> {
  const { secretKeyRef, configMapKeyRef, fieldRef, resourceFieldRef } = source
  const reference = secretKeyRef ?? configMapKeyRef
  if (reference) {
    const [holder] = await findObjects(session, [secretKeyRef ? 'secrets' : 'configmaps', reference.name ?? ''])
    const value = holder && 'object' in holder ? textAt(holder.object, 'data', reference.key) : ''
    return value === '' ? undefined : secretKeyRef ? decoded(value) : value
  }
  if (fieldRef)
    return /^metadata\.(name|namespace|uid)$/.test(fieldRef.fieldPath)
      ? textAt(object, ...fieldRef.fieldPath.split('.'))
      : undefined
  if (!resourceFieldRef) return undefined
  const [list, name = ''] = resourceFieldRef.resource.split('.')
  const amount = own(list === 'limits' ? resources.limits : resources.requests, name) ?? '0'
  return `${countOf(amount, nanosOf(resourceFieldRef.divisor ?? '0') || ONE)}`
}

export async function variableLine(
  session: Session,
  found: Found,
  container: Container,
  variable: EnvVar,
  resolves = false,
): Promise<string> {
  const { name, value = '', valueFrom } = variable
  if (!valueFrom) return `${name}=${value}`
  if (!resolves) return `# ${name} from ${sourceText(valueFrom)}`
  const text = await resolved(session, found, container, valueFrom)
  if (text === undefined)
    throw new NotModelled(`What --resolve says of ${name}, whose value can't be found,`, 'Leave the flag out.')
  return `${name}=${text}`
}
