// What kubectl makes of a file before it sends anything.
import { jsonText } from '../field/go-text.ts'
import { isObject, type Json, type JsonObject } from '../field/json.ts'
import type { Path } from '../field/path.ts'
import type { Step } from '../scenario/scenario.ts'
import { readDocuments, readYaml, type Problem } from '../yaml/documents.ts'
import { readJson } from '../yaml/read-json.ts'

/** Where in a step's text an object stands: the index among `readDocuments`, and its path there if it is in a List. */
export interface Source {
  document: number
  line: number
  path: Path
}

export type Manifest = JsonObject & { apiVersion: string; kind: string }
export type Entry = { source: Source } & ({ manifest: Manifest } | { problem: Problem })

function entriesOf(value: Json, source: Source): Entry[] {
  if (isObject(value) && Array.isArray(value.items))
    return value.items.flatMap((item, index) => entriesOf(item, { ...source, path: [...source.path, 'items', index] }))
  if (isObject(value) && typeof value.apiVersion === 'string' && typeof value.kind === 'string')
    return [{ source, manifest: value as Manifest }]
  return [
    {
      source,
      problem: {
        message: `unable to decode "STDIN": Object 'Kind' is missing in '${jsonText(value)}'`,
        line: source.line,
      },
    },
  ]
}

/** One entry for each object, or for each reason why kubectl skips one. A problem's message is what follows `error: `. */
export function readManifests({ submitted, separately }: Step): Entry[] {
  const entries: Entry[] = []
  for (const [index, document] of readDocuments(submitted).entries()) {
    const source = { document: index, line: document.line, path: [] }
    entries.push(...('value' in document ? entriesOf(document.value, source) : [{ source, problem: document.problem }]))
    if ('problem' in document && !separately) break
  }
  return entries
}

export interface PatchBody {
  body: Json
  syntaxError?: string
  repeatedKeys?: Path[]
}

/** kubectl sends a patch that starts with a brace as it is, and converts any other from YAML. */
export function readPatch(text: string): PatchBody | { problem: Problem } {
  if (text.trimStart().startsWith('{')) {
    const read = readJson(text)
    return 'value' in read
      ? { body: read.value, repeatedKeys: read.repeatedKeys }
      : { body: null, syntaxError: read.syntaxError }
  }
  const read = readYaml(text)
  return 'value' in read ? { body: read.value } : read
}
