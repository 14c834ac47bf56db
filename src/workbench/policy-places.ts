// From a policy's denial or warning to the fields that its expression read.
import type { Write } from '../engine/write.ts'
import { policyRecordsOf } from '../explain/policies/records.ts'
import { placeOfField } from './places.ts'
import type { Place } from './views.ts'

/** Empty unless `message` is a policy's, and its expression read a field of the object. */
export function placesReadByPolicy(write: Write, text: string, message: string): Place[] {
  const failure = policyRecordsOf(write)
    .filter(({ policy }) => message.includes(`'${policy.metadata.name}' with binding`))
    .flatMap(({ runs }) => runs.flatMap(({ failures }) => failures))
    .find((one) => message.endsWith(`: ${one.message}`))
  const places = (failure?.fields?.() ?? []).flatMap((path) => placeOfField(write, text, path) ?? [])
  return [...new Map(places.map((place) => [`${place.line}:${place.column}`, place])).values()]
}
