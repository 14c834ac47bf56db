// Blanks Secrets in the three sorts of text that a scenario has: YAML, command lines and prose.
import { jsonText } from '../../values/go-text.ts'
import { equal, isObject, type Json } from '../../values/json.ts'
import { readDocuments, readYaml, type Document } from '../../yaml/documents.ts'
import { printYaml } from '../../yaml/print.ts'
import { joinDocuments } from '../documents.ts'
import { blankedCommands, blankedCredentials } from './commands.ts'
import { blankedSecret, mapEntries, withSecretsBlanked, type Search } from './objects.ts'
import { SecretValues } from './values.ts'

/** Generous, as it is for texts that don't parse. */
const LOOKS_LIKE_SECRET =
  /kind\W{1,6}secrets?(?:list)?\b|(?<![:\w])string[-_]?data\W{0,3}:|type\W{1,6}Opaque\b|get secrets?\b/i
const HAS_DATA = /(?<![:\w])(?:string[-_]?)?data\W{0,3}:\s*[^\s`]/i
const HAS_PASSWORD = /(?:password|token)\W{0,2}[:=]\s*[^\s`]/i
const NAMES_ITS_KIND = /\bkind\W{1,6}\w/
const UNREADABLE = "# A Secret that couldn't be read was left out here.\n"
const COMMENTED_OUT = '# A Secret that was commented out was left out here.\n'
/** Comment lines in a row, with the empty lines between them. */
const COMMENTS = /^[ \t]*#.*(?:(?:\r?\n[ \t]*){1,9}#.*){0,9999}(?:\r?\n)?/gm
const COMMENT = /(?:^|\s)#/
const KEY_AND_VALUE =
  /(?<![\w.-])([\w.-]{1,253})\\?["'”]?[ \t\u00A0]{0,9}[:=][ \t\u00A0]{0,9}\\?["'“]?([^\s"'”,{}\\]+)/g
const HARMLESS_KEY = /^(?:apiVersion|kind|type|name|namespace|uid|resourceVersion|creationTimestamp|op|path)$/i

const holdsValues = (text: string): boolean => HAS_DATA.test(text) || HAS_PASSWORD.test(text)

export function newSearch(): Search {
  const search: Search = {
    values: new SecretValues(),
    sightings: 0,
    blankInnerText: (text, isSecret) => blankedInnerText(text, isSecret, search),
  }
  return search
}

/** For a text that can only be left out: notes what may be its values, so that their copies are found. */
function leaveOut(text: string, search: Search): void {
  search.sightings++
  for (const [, key = '', value = ''] of text.matchAll(KEY_AND_VALUE))
    if (!HARMLESS_KEY.test(key) && !/^(?:app|k8s-app)\b|\/|^[|>]/.test(key)) search.values.add(value)
}

/** A text inside a value or a sentence. JSON stays JSON. */
function blankedInnerText(text: string, isSecret: boolean, search: Search): string {
  if (!isSecret && !(LOOKS_LIKE_SECRET.test(text) && HAS_DATA.test(text))) return blankedCommands(text, search)
  const read = /^\s*[{[]/.test(text) ? readYaml(text) : undefined
  if (!read || 'problem' in read) {
    const blanked = blankedYaml(text, isSecret, search)
    return text.includes('\n') ? blanked : blanked.trimEnd().replace(/\s*\n\s*/g, ' ')
  }
  const value = isSecret ? blankedSecret(read.value, search) : withSecretsBlanked(read.value, search, true)
  return equal(value, read.value) ? text : jsonText(value) + (text.endsWith('\n') ? '\n' : '')
}

function blankedComments(text: string, search: Search): string {
  const isBesideSecret = LOOKS_LIKE_SECRET.test(text)
  return text.replace(COMMENTS, (comments) => {
    const uncommented = comments.replace(/^[ \t]*#+/gm, '')
    const isSecret = LOOKS_LIKE_SECRET.test(uncommented)
      ? holdsValues(uncommented)
      : isBesideSecret && /^\s*data:/m.test(uncommented) && !NAMES_ITS_KIND.test(uncommented)
    if (!isSecret) return blankedCommands(comments, search)
    leaveOut(uncommented, search)
    return comments.slice(0, comments.indexOf('#')) + COMMENTED_OUT
  })
}

/** What a document's text becomes. One that is blanked is printed anew, without its comments. */
function blankedDocument(document: Document, role: Role, search: Search): string {
  const { text } = document.part
  if ('problem' in document || typeof document.value === 'string') {
    const hasOnlyData = role === 'manifest' && HAS_DATA.test(text) && !NAMES_ITS_KIND.test(text)
    if (role !== 'secret' && !LOOKS_LIKE_SECRET.test(text) && !hasOnlyData) return blankedCommands(text, search)
    leaveOut(text, search)
    return UNREADABLE
  }
  const sightings = search.sightings
  const value =
    role === 'secret'
      ? blankedSecret(document.value, search)
      : withSecretsBlanked(document.value, search, role === 'manifest')
  const isSecret = search.sightings > sightings
  // A key that is written twice, as where a `---` is missing, hides its first value from the parsed document.
  const hidesValues = document.repeatsKeys && (isSecret || (LOOKS_LIKE_SECRET.test(text) && HAS_DATA.test(text)))
  if (hidesValues) leaveOut(text, search)
  const mayHoldOldValue = isSecret && COMMENT.test(text)
  return equal(value, document.value) && !hidesValues && !mayHoldOldValue ? text : printYaml(value)
}

/** `secret` is a patch of a Secret, and `patch` that of any other kind. */
export type Role = 'manifest' | 'patch' | 'secret'

/** Changes each document of a text, and leaves the text as it is if none changes. */
function withDocuments(text: string, change: (document: Document) => string): string {
  const documents = readDocuments(text)
  const texts = documents.map(change)
  return documents.every(({ part }, index) => texts[index] === part.text) ? text : joinDocuments(texts)
}

export function blankedText(text: string, role: Role, search: Search): string {
  // With bare carriage returns, kubectl reads only the first document.
  const lined = LOOKS_LIKE_SECRET.test(text) ? text.replace(/\r(?!\n)/g, '\n') : text
  let followsSecret = false
  const blanked = withDocuments(blankedComments(lined, search), (document) => {
    const { sightings } = search
    // A stray `---` may have cut a Secret's values off from it.
    const isRest = followsSecret && !NAMES_ITS_KIND.test(document.part.text)
    const result = blankedDocument(document, isRest ? 'secret' : role, search)
    followsSecret = search.sightings > sightings
    return result
  })
  return blanked === lined ? text : blanked
}

const blankedYaml = (text: string, isSecret: boolean, search: Search): string =>
  blankedText(text, isSecret ? 'secret' : 'manifest', search)

/** A fenced block, code within a line, or a paragraph. */
const PROSE_PART = /^([ \t]*(```|~~~).*\n)([^]*?)(?=^[ \t]*\2|$(?![^]))|`([^`\n]+)`|^(?:[^`\n]+(?:\n|$)){1,9999}/gm

/** For notes, tasks and command lines. */
export function blankedProse(text: string, search: Search): string {
  const blanked = (part: string): string => blankedInnerText(part, false, search)
  return blankedCommands(blankedCredentials(text, search), search).replace(
    PROSE_PART,
    (part, opening?: string, _?: string, block?: string, code?: string) => {
      if (opening) return opening + blanked(block ?? '')
      return code ? `\`${blanked(code)}\`` : blanked(part)
    },
  )
}

function withoutCopiesIn(value: Json, values: SecretValues, isAnnotation = false): Json {
  if (typeof value === 'string') return isAnnotation && values.has(value) ? '' : values.replaceIn(value)
  if (Array.isArray(value)) return value.map((item) => withoutCopiesIn(item, values))
  if (!isObject(value)) return value
  return mapEntries(value, (item, key) =>
    key === 'annotations' && isObject(item)
      ? mapEntries(item, (annotation) => withoutCopiesIn(annotation, values, true))
      : withoutCopiesIn(item, values),
  )
}

/** Replaces each copy of a value in YAML. The text keeps its form, unless that would hide a copy or change a key. */
export function withoutCopies(text: string, values: SecretValues): string {
  const replaced = withDocuments(text, (document) => {
    const inPlace = values.replaceIn(document.part.text)
    if ('problem' in document) return inPlace
    const wanted = withoutCopiesIn(document.value, values)
    const read = inPlace === document.part.text ? document : readYaml(inPlace)
    return 'value' in read && equal(read.value, wanted) ? inPlace : printYaml(wanted)
  })
  return replaced.replace(COMMENTS, (comments) => values.replaceIn(comments))
}
