// How the objects that exist already are taken to have got there.
import { isObject, type Json } from '../values/json.ts'
import { valueAt } from '../values/path.ts'
import { readDocuments } from '../yaml/documents.ts'

/** Whether it came from `kubectl get`: only the server writes a uid or a resourceVersion. A List counts by its items. */
export function isLiveObject(value: Json): boolean {
  if (isObject(value) && Array.isArray(value.items)) return value.items.some(isLiveObject)
  return Boolean(valueAt(value, ['metadata', 'uid']) || valueAt(value, ['metadata', 'resourceVersion']))
}

/** A live object is stored as it is, and a manifest is applied. */
export const guessExistingVerb = (text: string): 'store' | 'apply' =>
  readDocuments(text).some((document) => 'value' in document && isLiveObject(document.value)) ? 'store' : 'apply'
