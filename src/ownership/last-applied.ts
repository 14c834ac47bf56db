// The annotation in which client-side apply keeps the manifest that it last sent.
import { jsonText } from '../values/go-text.ts'
import { isObject, type Json, type JsonObject } from '../values/json.ts'
import { valueAt } from '../values/path.ts'

export const LAST_APPLIED = 'kubectl.kubernetes.io/last-applied-configuration'

export function lastAppliedText(object: Json | undefined): string | undefined {
  const text = valueAt(object, ['metadata', 'annotations', LAST_APPLIED])
  return typeof text === 'string' && text !== '' ? text : undefined
}

/** A copy with the annotation set, or without it for `undefined`. Either way it has `annotations`, and a null among them is empty text. */
export function withLastApplied(object: JsonObject, text: string | undefined): JsonObject {
  const metadata = isObject(object.metadata) ? object.metadata : {}
  const annotations = Object.fromEntries(
    Object.entries(isObject(metadata.annotations) ? metadata.annotations : {}).map(([key, value]) => [
      key,
      value ?? '',
    ]),
  )
  if (text === undefined) delete annotations[LAST_APPLIED]
  else annotations[LAST_APPLIED] = text
  return { ...object, metadata: { ...metadata, annotations } }
}

export const configurationText = (object: JsonObject): string => `${jsonText(object)}\n`
