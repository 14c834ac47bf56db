// Blanks the values that a command line carries, wherever in a text it stands, and however it was mistyped.
import type { Search } from './objects.ts'
import { STAND_IN } from './values.ts'

const QUOTED = String.raw`'[^']{0,9999}'|"(?:[^"\\]|\\.){0,9999}"`
/** One word of a shell. A quote that is never closed takes the rest of its line. */
const WORD = String.raw`(?:${QUOTED}|\\.|['"].*|[^\s\x60\\]){1,9999}`
/** A word processor turns two hyphens into a dash. */
const DASHES = '[-–—]{1,2}'
/** Up to the end of the line, past continued lines and quotes that span lines. */
const KUBECTL_CALL = new RegExp(String.raw`\b(?:kubectl|oc|patch) (?:${QUOTED}|\\\r?\n|[^\n\x60]){1,9999}`, 'g')
/** `create` with the start of what follows it, or a literal with any word after it that is no flag. */
const CREATE_OR_LITERAL = new RegExp(
  String.raw`\bcreate\b(?=(.{0,200}))|(${DASHES}from-literals?(?:=|\s+))(${WORD})( +(?![-–—|>&#\\])${WORD})?`,
  'g',
)
const CREDENTIAL = new RegExp(String.raw`(?<!\w)(${DASHES}(?:docker-password|password|token)(?:=| +))(${WORD})`, 'g')
const PATCH = new RegExp(String.raw`(\s(?:--patch|-p)(?:=|\s*))(${WORD})`, 'g')
const NAMES_SECRETS = /\ssecrets?(?![\w-])/i
const NAMES_A_TYPE = /\s(secrets?|configmaps?|cm)(?:\s|$)/i
/** `$TOKEN` and `<token>` only stand for a value. */
const PLACEHOLDER = /^(?:\$[({]?[A-Z_]+[)}]?|\$\(.*|<[\w -]+>)$/

function unquoted(word: string): string {
  const unquotePart = (_: string, single?: string, double?: string, escaped?: string): string =>
    single ?? double?.replace(/\\(["\\$`])/g, '$1') ?? escaped ?? ''
  return word.replace(/'([^']*)(?:'|$)|"((?:[^"\\]|\\.)*)(?:"|$)|\\(.)/gs, unquotePart)
}

const quoted = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`

function note(value: string, search: Search): void {
  search.sightings++
  search.values.add(value)
}

/** A literal counts as a Secret's, unless the last `create` before it names a ConfigMap. */
function blankedLiterals(text: string, search: Search): string {
  let isOfConfigMap = false
  return text.replace(CREATE_OR_LITERAL, (found, afterCreate?: string, flag = '', word = '', next = '') => {
    if (afterCreate !== undefined) isOfConfigMap = /^c/i.test(NAMES_A_TYPE.exec(afterCreate)?.[1] ?? '')
    if (afterCreate !== undefined || isOfConfigMap) return found
    const literal = unquoted(word)
    const equals = literal.indexOf('=')
    // With no `=`, the value is the next word, or else this one.
    const isValueNext = equals === -1 && next !== ''
    const key = isValueNext ? literal : literal.slice(0, Math.max(0, equals))
    const value = isValueNext ? unquoted(next) : literal.slice(equals + 1)
    if (PLACEHOLDER.test(value)) return found
    note(value, search)
    return flag + (/^[\w.-]*$/.test(key) ? `${key}=` : quoted(`${key}=`)) + (isValueNext ? '' : next)
  })
}

/** kubectl refuses an empty password, so it gets a stand-in. */
export const blankedCredentials = (text: string, search: Search): string =>
  text.replace(CREDENTIAL, (found, flag: string, word: string) => {
    if (PLACEHOLDER.test(unquoted(word))) return found
    note(unquoted(word), search)
    return flag + STAND_IN
  })

function blankedCall(call: string, search: Search): string {
  const blanked = blankedCredentials(call, search)
  if (!NAMES_SECRETS.test(call)) return blanked
  return blanked.replace(
    PATCH,
    (_, flag: string, word: string) => flag + quoted(search.blankInnerText(unquoted(word), true)),
  )
}

export const blankedCommands = (text: string, search: Search): string =>
  blankedLiterals(text, search).replace(KUBECTL_CALL, (call) => blankedCall(call, search))
