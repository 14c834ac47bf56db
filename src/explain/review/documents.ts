// From files to the documents that they hold, and from documents to one step's text.
import { isObject, type Json } from '../../values/json.ts'
import { valueAt } from '../../values/path.ts'
import { readDocuments, readYaml, withLineFeeds, type Document } from '../../yaml/documents.ts'
import { linesBetween } from '../../yaml/positions.ts'
import { printYaml } from '../../yaml/print.ts'
import type { Manifests, Note, SourceFile } from './types.ts'

export interface FileDocument {
  file: string
  document: Document
}

export interface Input {
  readable: FileDocument[]
  unreadable: FileDocument[]
  skipped: Note[]
}

export interface Place {
  file: string
  line: number
}

const BUILD_FILES = [
  { pattern: /^kustomization(\.ya?ml)?$/i, what: 'a kustomization: give the output of `kustomize build`' },
  { pattern: /^Chart\.yaml$/, what: "a chart's description: give the output of `helm template`" },
  { pattern: /(^|[-_.])values([-_.].*)?\.(ya?ml|json)$/i, what: 'a values file' },
]

const valueOf = (document: Document): Json | undefined => ('value' in document ? document.value : undefined)

const has = (document: Document, key: string): boolean => valueAt(valueOf(document), [key]) !== undefined

function isKustomization(document: Document): boolean {
  const apiVersion = valueAt(valueOf(document), ['apiVersion'])
  return typeof apiVersion === 'string' && apiVersion.startsWith('kustomize.config.k8s.io/')
}

const isManifest = (document: Document): boolean =>
  has(document, 'apiVersion') && has(document, 'kind') && !isKustomization(document)

const isPlainData = (document: Document): boolean =>
  isObject(valueOf(document)) && !['apiVersion', 'kind', 'metadata'].some((key) => has(document, key))

/** What a file is, if it is no file of manifests. */
function otherPurpose(name: string, documents: Document[]): string | undefined {
  if (documents.length === 0 || documents.some(isManifest)) return undefined
  const baseName = documents.every(isKustomization) ? 'kustomization' : (name.split(/[/\\]/).at(-1) ?? name)
  const known = BUILD_FILES.find(({ pattern }) => pattern.test(baseName))
  return known?.what ?? (documents.every(isPlainData) ? 'data with no apiVersion, kind or metadata' : undefined)
}

export function readInput(manifests: Manifests, nameOfText: string): Input {
  const files: SourceFile[] = typeof manifests === 'string' ? [{ name: nameOfText, text: manifests }] : manifests
  const input: Input = { readable: [], unreadable: [], skipped: [] }
  for (const { name: file, text } of files) {
    const documents = readDocuments(text)
    const purpose = otherPurpose(file, documents)
    if (purpose) input.skipped.push({ sort: 'skipped', file, message: `Skipped, as it is ${purpose}.` })
    else
      for (const document of documents)
        ('problem' in document ? input.unreadable : input.readable).push({ file, document })
  }
  return input
}

function isNeededByOthers({ document }: FileDocument): boolean {
  const kind = valueAt(valueOf(document), ['kind'])
  return kind === 'Namespace' || kind === 'CustomResourceDefinition'
}

export const namespacesAndCrdsFirst = (documents: FileDocument[]): FileDocument[] =>
  documents.toSorted((one, other) => Number(isNeededByOthers(other)) - Number(isNeededByOthers(one)))

/** Among other documents JSON is read as YAML, which takes nearly all of it. */
function asYaml(document: Document): string {
  const { text } = document.part
  const needsPrinting = 'value' in document && document.isJson && 'problem' in readYaml(text)
  return needsPrinting ? printYaml(document.value) : withLineFeeds(text)
}

/** Documents as one text, in which each keeps its lines. */
export class Bundle {
  readonly text: string
  readonly #firstLines: number[] = []

  constructor(readonly documents: FileDocument[]) {
    const texts = documents.map(({ document }) => `---\n${asYaml(document)}`)
    let nextLine = 1
    for (const text of texts) {
      this.#firstLines.push(nextLine + 1)
      nextLine += linesBetween(text, 0, text.length)
    }
    this.text = texts.join('')
  }

  /** Where a line of the text stands in the file of one of its documents. */
  placeOf(index: number, line: number): Place {
    const found = this.documents[index]
    if (!found) return { file: '', line }
    const offset = Math.max(0, line - (this.#firstLines[index] ?? 1))
    return { file: found.file, line: found.document.part.firstLine + offset }
  }
}
