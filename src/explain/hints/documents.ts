import { readDocuments, type Document } from '../../yaml/documents.ts'

const known = new WeakMap<object, { text: string; documents: Document[] }>()

/** Reads a text once for all the writes that ask about it. `holder` is what lives as long as the text is in use. */
export function documentsOf(holder: object, text: string): Document[] {
  const found = known.get(holder)
  if (found?.text === text) return found.documents
  const documents = readDocuments(text)
  known.set(holder, { text, documents })
  return documents
}
