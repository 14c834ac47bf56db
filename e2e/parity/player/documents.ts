// Which objects a step's text holds. The engine's own reader isn't used: it is what the player puts to the test.
import yaml from 'js-yaml'
import { isObject, type Json } from '../../../src/values/json.ts'
import { valueAt } from '../../../src/values/path.ts'
import type { Target } from '../../../src/index.ts'

export const documentsOf = (text: string): string[] =>
  text.split(/^---.*\n?/m).filter((part) => /^\s*[^\s#]/m.test(part))

function textAt(object: Json, ...path: string[]): string {
  const value = valueAt(object, path)
  return typeof value === 'string' ? value : ''
}

function read(document: string): Json {
  try {
    return yaml.load(document, { json: true }) as Json
  } catch {
    return null
  }
}

/** With a List's items in its place. A document that can't be read gives a target of empty texts. */
export function objectsOf(text: string): Target[] {
  return documentsOf(text)
    .map(read)
    .flatMap((value) => (isObject(value) && Array.isArray(value.items) ? value.items : [value]))
    .map((object) => ({
      apiVersion: textAt(object, 'apiVersion'),
      kind: textAt(object, 'kind'),
      name: textAt(object, 'metadata', 'name'),
      namespace: textAt(object, 'metadata', 'namespace') || undefined,
    }))
}
