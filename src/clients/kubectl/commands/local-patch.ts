// A patch that kubectl applies itself: for a dry run in the client, and for `--overrides`.
import type { Resource } from '../../../kinds/kind.ts'
import { jsonPatch } from '../../../patch/json-patch.ts'
import { mergePatch } from '../../../patch/merge-patch.ts'
import { PatchError } from '../../../patch/patch-error.ts'
import { strategicMerge } from '../../../patch/strategic-merge.ts'
import { typeName } from '../../../schema/resources.ts'
import { clone, isObject, type Json, type JsonObject } from '../../../values/json.ts'
import { CommandError, NotModelled } from './failure.ts'
import { KUBECTL_RELEASE } from './pairs.ts'

export type PatchType = 'json' | 'merge' | 'strategic'

export const isPatchType = (text: string): text is PatchType => ['json', 'merge', 'strategic'].includes(text)

export function patchLocally(object: JsonObject, patch: Json, type: PatchType, resource: Resource): Json {
  if (type === 'strategic' && resource.custom)
    throw new CommandError(`strategic merge patch is not supported for ${typeName(resource)} locally, try --type merge`)
  try {
    if (type === 'merge') return mergePatch(object, patch)
    if (type === 'json' && Array.isArray(patch) && patch.every(isObject)) return jsonPatch(clone(object), patch)
    if (type === 'strategic' && isObject(patch))
      return strategicMerge(clone(object), patch, resource.shape, KUBECTL_RELEASE)
    throw new PatchError(`a ${type} patch is ${type === 'json' ? 'a list of operations' : 'an object'}`)
  } catch (error) {
    if (!(error instanceof PatchError)) throw error
    throw new NotModelled("kubectl's wording of a patch that it can't apply itself", `The cause: ${error.message}`)
  }
}
