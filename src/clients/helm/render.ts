// What Helm makes of a render's text: hooks on one side, and the other documents in the order of their kinds.
import { isObject, type Json } from '../../values/json.ts'
import { valueAt, type Path } from '../../values/path.ts'
import { readDocuments, readYaml, type Document, type Part, type Problem } from '../../yaml/documents.ts'
import { doubtOnFault } from '../../yaml/doubts.ts'
import type { ClientProblem } from '../call.ts'
import type { Hook } from '../history.ts'
import type { Source } from '../kubectl/manifests.ts'
import { jsonTypeOf } from '../kubectl/metadata-check.ts'
import { hookOf } from './hooks.ts'
import { compareKinds } from './kind-order.ts'
import type { HelmVersion } from './version.ts'

export interface RenderedDocument {
  source: Source
  document: Extract<Document, { value: Json }>
}

export interface Render {
  documents: RenderedDocument[]
  hooks: (RenderedDocument & { hook: Hook })[]
}

export interface Unreadable {
  source: Source
  problem: Problem
}

/** `helm template` heads each document with the template that it came from. */
const SOURCE_COMMENT = /^\s*(?:---\s*)?(?:# Source: (\S+)\s*\n)?/
/** For a text that doesn't say. */
const ONLY_TEMPLATE = 'chart/templates/all.yaml'

function parseError({ text }: Part, reason: (template: string) => string): string {
  const [heading = '', file = ONLY_TEMPLATE] = SOURCE_COMMENT.exec(text) ?? []
  return `YAML parse error on ${file}: ${reason(text.slice(heading.length))}`
}

/** Helm counts lines from the start of the document. */
function syntaxProblem(part: Part, problem: Problem): ClientProblem {
  const message = parseError(part, (template) => {
    const read = readYaml(`${template.trim()}\n`)
    return 'problem' in read ? `error converting YAML to JSON: ${read.problem.message}` : problem.message
  })
  return { ...problem, message, caveat: doubtOnFault(part, problem) }
}

const HEAD_TYPE = { 3: 'releaseutil.SimpleHead', 4: 'util.SimpleHead' }
const METADATA_TYPE = 'struct { Name string "json:\\"name\\""; Annotations map[string]string "json:\\"annotations\\"" }'

/** Helm first reads each document's kind, name and annotations. Where it wants text, any scalar will do. */
function headMisfit(value: Json, version: HelmVersion): string | undefined {
  const cannot = (found: Json, into: string): string =>
    `error unmarshaling JSON: while decoding JSON: json: cannot unmarshal ${jsonTypeOf(found)} into Go ${into}`
  if (!isObject(value)) return cannot(value, `value of type ${HEAD_TYPE[version]}`)
  const at = (...path: Path): Json => valueAt(value, path) ?? null
  const [metadata, annotations] = [at('metadata'), at('metadata', 'annotations')]
  const misfitOfText = (found: Json, field: string): string | false =>
    found !== null && typeof found === 'object' && cannot(found, `struct field ${field} of type string`)
  const misfitOfMap = (found: Json, field: string, type: string): string | false =>
    found !== null && !isObject(found) && cannot(found, `struct field ${field} of type ${type}`)
  const misfits = [
    misfitOfText(at('apiVersion'), 'SimpleHead.apiVersion'),
    misfitOfText(at('kind'), 'SimpleHead.kind'),
    misfitOfMap(metadata, 'SimpleHead.metadata', METADATA_TYPE),
    misfitOfMap(annotations, '.metadata.annotations', 'map[string]string'),
    ...Object.values(isObject(annotations) ? annotations : {}).map((item = null) =>
      misfitOfText(item, '.metadata.annotations'),
    ),
    misfitOfText(at('metadata', 'name'), '.metadata.name'),
  ]
  return misfits.find((misfit) => misfit !== false)
}

/** Helm trims the end of each document, which a text block there feels. Helm 4 adds a line to the last instead. */
function endedAsHelmDoes(document: Document, render: string, isLast: boolean, version: HelmVersion): string {
  const { text } = document.part
  const endsRender = isLast && render.trimEnd().endsWith(text.trimEnd())
  if (version === 3 || !endsRender) return `${text.trimEnd()}\n`
  return render.endsWith('\n') ? `${text}\n` : text
}

const TEXT_BLOCK = /[|>][-+\d]*[ \t]*(#.*)?$/m

/** Reads a document again where Helm would see another value than kubectl. It reads JSON as YAML, in which 1.0 is 1. */
function reread(document: Document, text: string): Document {
  const { line, part } = document
  if ('problem' in document || !(document.isJson || (text !== part.text && TEXT_BLOCK.test(text)))) return document
  const read = readYaml(text)
  return 'value' in read ? { line, part, ...read } : document
}

function kindOf({ document }: RenderedDocument): string {
  const kind = valueAt(document.value, ['kind']) ?? ''
  return typeof kind === 'object' ? '' : String(kind)
}

export function readRender(text: string, version: HelmVersion): Render | Unreadable {
  const render: Render = { documents: [], hooks: [] }
  const documents = readDocuments(text)
  for (const [index, written] of documents.entries()) {
    const document = reread(written, endedAsHelmDoes(written, text, index === documents.length - 1, version))
    const { line, part } = document
    const source = { document: index, line, path: [] }
    if ('problem' in document)
      return { source, problem: document.ours ? document.problem : syntaxProblem(part, document.problem) }
    const misfit = headMisfit(document.value, version)
    if (misfit) return { source, problem: { message: parseError(part, () => misfit), line } }
    const hook = hookOf(document.value)
    if (hook) render.hooks.push({ source, document, hook })
    else render.documents.push({ source, document })
  }
  render.documents.sort((one, other) => compareKinds(kindOf(one), kindOf(other), version))
  return render
}
