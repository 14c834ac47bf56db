// What kubectl makes of a file before it sends anything.
import { aggregate } from '../../errors/field-error.ts'
import { jsonText } from '../../values/go-text.ts'
import { isObject, type Json, type JsonObject } from '../../values/json.ts'
import type { Path } from '../../values/path.ts'
import { isValidatedByKubectl, type Step } from '../../scenario/scenario.ts'
import { readDocuments, readYaml, type Document, type Problem } from '../../yaml/documents.ts'
import { doubtOnFault, doubtOnQuote } from '../../yaml/doubts.ts'
import { limitMessage, LIMITS } from '../../yaml/limits.ts'
import { locateIn } from '../../yaml/locate.ts'
import { readJson } from '../../yaml/read-json.ts'
import type { ClientProblem } from '../call.ts'
import { jsonTypeOf, metadataMisfit, type Misfit } from './metadata-check.ts'

/** Where in a step's text an object stands: the index among `readDocuments`, and its path there if it is in a List. */
export interface Source {
  document: number
  line: number
  path: Path
  /** A key of the document may have been written twice. */
  repeatsKeys?: true
}

export type Manifest = JsonObject & { apiVersion: string; kind: string }
export type Entry = { source: Source } & ({ manifest: Manifest } | { problem: ClientProblem })

type Readable = Extract<Document, { value: Json }>

const TYPE_KEYS = ['apiVersion', 'kind'] as const

const textOf = (value: Json | undefined): string => (typeof value === 'string' ? value : '')
const hasGroupAndVersionAtMost = (apiVersion: Json | undefined): boolean => textOf(apiVersion).split('/').length <= 2

/** All that `--validate` checks in kubectl itself: that each object says what it is. */
function typeMisfit(value: Json | undefined, path: Path): Misfit | undefined {
  if (!isObject(value)) return { message: 'invalid object to validate', path }
  const faulty = TYPE_KEYS.filter((key) => typeof value[key] !== 'string')
  const faults = faulty.map((key) => `${key} ${(value[key] ?? null) === null ? 'not set' : "isn't string type"}`)
  const [firstFaulty] = faulty
  if (firstFaulty) return { message: aggregate(faults), path: [...path, firstFaulty] }
  if (hasGroupAndVersionAtMost(value.apiVersion)) return undefined
  return { message: `unexpected GroupVersion string: ${textOf(value.apiVersion)}`, path: [...path, 'apiVersion'] }
}

function validationMisfit(value: Json, isStrict: boolean): Misfit | undefined {
  const misfit = typeMisfit(value, [])
  if (misfit || !isStrict || !isObject(value) || value.kind !== 'List') return misfit
  if (!Array.isArray(value.items)) return typeMisfit(undefined, ['items'])
  return value.items.map((item, index) => typeMisfit(item, ['items', index])).find(Boolean)
}

function decodingMisfit({ value, isJson = false, part }: Readable): Misfit | undefined {
  const cannot = (found: Json, into: string, path: Path): Misfit => ({
    message: `json: cannot unmarshal ${jsonTypeOf(found)} into Go ${into}`,
    path,
  })
  if (!isObject(value)) return cannot(value, 'value of type unstructured.detector', [])
  const items = value.items ?? []
  if (!Array.isArray(items)) return cannot(items, 'struct field decodeList.items of type []json.RawMessage', ['items'])
  const odd = items.findIndex((item) => item !== null && !isObject(item))
  if (odd !== -1) return cannot(items[odd] ?? null, 'value of type map[string]interface {}', ['items', odd])
  if (textOf(value.kind) === '' || !hasGroupAndVersionAtMost(value.apiVersion))
    return { message: `Object 'Kind' is missing in '${isJson ? part.text.trim() : jsonText(value)}'`, path: ['kind'] }
  return metadataMisfit(value, isJson)
}

function problemAt(document: Document, path: Path, message: string): Problem {
  const found = locateIn(document, path)
  const isValue = found?.path.length === path.length && found.value.start.line === found.key?.start.line
  return { message, line: document.line, ...(isValue ? found.value : (found?.key ?? found?.value))?.start }
}

function manifestOf(value: Json): Manifest {
  const fields = isObject(value) ? value : {}
  return { ...fields, apiVersion: textOf(fields.apiVersion), kind: textOf(fields.kind) }
}

/** Whatever has `items` is a list, and an item that doesn't say what it is takes that from the list's kind. */
function itemEntries(document: Readable, list: Manifest, index: number): Entry[] {
  return (Array.isArray(list.items) ? list.items : []).map((item, at) => {
    const path = ['items', at]
    const source = { document: index, line: locateIn(document, path)?.value.start.line ?? document.line, path }
    const manifest = manifestOf(item)
    if (!manifest.kind && !manifest.apiVersion)
      Object.assign(manifest, { apiVersion: list.apiVersion, kind: list.kind.replace(/List$/, '') })
    const message = !manifest.kind
      ? `unable to get type info from the object "*unstructured.Unstructured": Object 'Kind' is missing in 'object has no kind field '`
      : Array.isArray(manifest.items) && '*unstructured.Unstructured is not a list: no Items field in this object'
    return message ? { source, problem: problemAt(document, path, message) } : { source, manifest }
  })
}

export function decodedEntries(document: Readable, source: Source): Entry[] {
  const misfit = decodingMisfit(document)
  if (misfit) {
    const { path, message } = misfit
    const isQuoted = !document.isJson && message.startsWith("Object 'Kind' is missing")
    const caveat = isQuoted ? doubtOnQuote(document.part.text, message) : undefined
    return [{ source, problem: { ...problemAt(document, path, `unable to decode "STDIN": ${message}`), caveat } }]
  }
  const manifest = manifestOf(document.value)
  if ('items' in manifest) return itemEntries(document, manifest, source.document)
  return [{ source: document.repeatsKeys ? { ...source, repeatsKeys: true } : source, manifest }]
}

export const invalidText = (why: string): string =>
  `error validating "STDIN": error validating data: ${why}; if you choose to ignore these errors, turn validation off with --validate=false`

/** A number that is too large is good JSON, so kubectl fails on it only when it next reads the value. */
function unreadableText(why: string, isValidated: boolean): string {
  if (!why.startsWith('json: cannot unmarshal number')) return `error parsing STDIN: ${why}`
  return isValidated ? invalidText(why) : `unable to decode "STDIN": ${why}`
}

/** A problem after which kubectl reads no further. */
export function stoppingProblem(
  document: Document,
  { verb, validate = 'strict' }: Pick<Step, 'verb' | 'validate'>,
): ClientProblem | undefined {
  const isValidated = isValidatedByKubectl(verb) && validate !== 'ignore'
  if ('problem' in document) {
    const { problem, ours } = document
    if (ours) return problem
    const caveat = doubtOnFault(document.part, problem)
    return { ...problem, message: unreadableText(problem.message, isValidated), caveat }
  }
  const misfit = isValidated ? validationMisfit(document.value, validate === 'strict') : undefined
  return misfit && problemAt(document, misfit.path, invalidText(misfit.message))
}

/** One entry for each object, or for each reason why kubectl skips one. A problem's message is what follows `error: `. */
export function readManifests(step: Step): Entry[] {
  const entries: Entry[][] = []
  for (const [index, document] of readDocuments(step.submitted).entries()) {
    const source = { document: index, line: document.line, path: [] }
    const problem = stoppingProblem(document, step)
    if (problem) entries.push([{ source, problem }])
    else if ('value' in document) entries.push(decodedEntries(document, source))
    if (problem && !step.separately) break
  }
  const all = entries.flat()
  const beyond = all[LIMITS.documents]?.source
  return beyond ? [{ source: beyond, problem: { message: limitMessage('documents'), line: beyond.line } }] : all
}

export interface PatchBody {
  body: Json
  syntaxError?: string
  repeatedKeys?: Path[]
}

/** kubectl sends a patch that starts with a brace as it is, and converts any other from YAML. */
export function readPatch(text: string): PatchBody | { problem: ClientProblem } {
  if (/^[ \t\r\n]*\{/.test(text)) {
    const json = readJson(text.toWellFormed())
    if ('value' in json) return { body: json.value, repeatedKeys: json.repeatedKeys }
    return json.ours ? { problem: { message: json.syntaxError } } : { body: null, syntaxError: json.syntaxError }
  }
  const read = readYaml(text)
  if ('value' in read) return { body: read.value }
  // kubectl quotes the patch here if it came with -p, and nothing if it came in a file.
  const { problem, ours } = read
  const message = `unable to parse "": ${problem.message}`
  return { problem: ours ? problem : { ...problem, message, caveat: doubtOnFault({ text, firstLine: 1 }, problem) } }
}
