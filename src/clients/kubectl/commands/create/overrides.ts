// `--overrides`, by which `run` and `expose` patch what they have generated.
import type { Resource } from '../../../../kinds/kind.ts'
import { isObject, type JsonObject } from '../../../../values/json.ts'
import { readJson } from '../../../../yaml/read-json.ts'
import { CommandError } from '../failure.ts'
import type { FlagValues } from '../line/flags.ts'
import { isPatchType, patchLocally } from '../local-patch.ts'
import { oneOf, STRING } from '../shared-flags.ts'
import type { Creation } from './generator.ts'

export const OVERRIDE_FLAGS = { overrides: STRING, 'override-type': oneOf('merge', 'strategic', 'json') } as const

export function overrideBy({
  overrides,
  'override-type': type = 'merge',
}: FlagValues<typeof OVERRIDE_FLAGS>): Creation['override'] {
  if (!overrides) return undefined
  return (manifest: JsonObject, resource: Resource) => {
    if (!isPatchType(type)) throw new CommandError(`invalid override type: ${type}`)
    const read = readJson(overrides)
    if (!('value' in read))
      throw new CommandError(
        { merge: 'Invalid JSON Patch', strategic: 'invalid JSON document', json: read.syntaxError }[type],
      )
    const patched = patchLocally(manifest, read.value, type, resource)
    if (!isObject(patched)) throw new CommandError('Invalid JSON Patch')
    return patched
  }
}
