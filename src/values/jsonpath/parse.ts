// Reads Kubernetes' dialect of JSONPath, which `kubectl get` and a CRD's columns use.
export type Selection =
  | { type: 'field'; name: string }
  | { type: 'children' }
  | { type: 'descendants' }
  | { type: 'index'; index: number }
  | { type: 'slice'; start?: number; end?: number; step?: number }
  | { type: 'union'; branches: Selection[][] }
  | { type: 'filter'; left: Selection[]; comparison?: { operator: string; right: Selection[] } }
  | { type: 'literal'; value: string | number | boolean }
  /** `range`, `end`, or a mistake that shows only when the template runs. */
  | { type: 'word'; word: string }

/** Plain text, and what stands between each pair of braces. */
export type Template = (string | Selection[])[]

/** Its message is in Kubernetes' words, unless it is one of our limits. */
export class JsonPathError extends Error {}

const FIELD_NAME = /(?:\\.|[^\s.,[\]$@{}\\])*/sy
const WORD = /[^\s.,[\]$@{}]*/y
const NUMBER = /[+-]?[\d.]*/y
const QUOTED = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/y
const CONDITION = /(?:"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|[^)"'\n])*/y
const INSIDE_BRACKETS = /[^\]\n]*/y
const ESCAPES: Record<string, string> = { a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' }

function unquoted(text: string): string {
  return text.slice(1, -1).replace(/\\(x[\da-f]{2}|u[\da-f]{4}|[0-7]{3}|.)/gi, (_, escape: string) => {
    if (escape.length > 1)
      return String.fromCharCode(/^\d/.test(escape) ? parseInt(escape, 8) : parseInt(escape.slice(1), 16))
    const character = escape === '\\' || escape === text[0] ? escape : ESCAPES[escape]
    if (character === undefined) throw new JsonPathError(`unquote string ${text} error invalid syntax`)
    return character
  })
}

const expression = (text: string): Selection[] => new Reader(`${text}}`).action()

function bracketed(text: string): Selection[] {
  if (text === '*') return [{ type: 'slice' }]
  if (text.includes(','))
    return [{ type: 'union', branches: text.split(',').map((branch) => bracketed(branch.trim())) }]
  const key = /^'([^']*)'$/.exec(text)?.[1]
  if (key !== undefined) return expression(`.${key}`)
  if (!/^-?\d*(:-?\d*){0,2}$/.test(text)) throw new JsonPathError(`invalid array index ${text}`)
  const [start, end, step] = text.split(':').map((part) => {
    if (part === '-') throw new JsonPathError('array index - is not a number')
    return part === '' ? undefined : Number(part)
  })
  return [text.includes(':') ? { type: 'slice', start, end, step } : { type: 'index', index: start ?? 0 }]
}

function filter(condition: string): Selection {
  const [, left, operator, right] = /^([^!<>=]+)([!<>=]+)(.+)$/.exec(condition) ?? []
  if (!left || !operator || !right) return { type: 'filter', left: expression(condition) }
  return { type: 'filter', left: expression(left), comparison: { operator, right: expression(right) } }
}

class Reader {
  at = 0

  constructor(readonly text: string) {}

  /** Reads up to and including the closing brace. */
  action(): Selection[] {
    const selections: Selection[] = []
    while (!this.#skip('}')) selections.push(...this.#next(selections.at(-1)))
    return selections
  }

  #skip(text: string): boolean {
    const isThere = this.text.startsWith(text, this.at)
    if (isThere) this.at += text.length
    return isThere
  }

  #take(pattern: RegExp): string {
    pattern.lastIndex = this.at
    const taken = pattern.exec(this.text)?.[0] ?? ''
    this.at += taken.length
    return taken
  }

  #field(): Selection {
    const name = this.#take(FIELD_NAME)
    return name === '*' ? { type: 'children' } : { type: 'field', name: name.replaceAll('\\', '') }
  }

  #next(previous: Selection | undefined): Selection[] {
    const character = this.text.charAt(this.at)
    if (/^[\r\n]?$/.test(character)) throw new JsonPathError('unclosed action')
    if (this.#skip(' ') || this.#skip('@') || this.#skip('$')) return []
    if (this.#skip('[?(')) {
      const condition = this.#take(CONDITION)
      if (!this.#skip(')')) throw new JsonPathError('unterminated filter')
      if (!this.#skip(']')) throw new JsonPathError('unclosed array expect ]')
      return [filter(condition)]
    }
    if (this.#skip('[')) {
      const inside = this.#take(INSIDE_BRACKETS)
      if (!this.#skip(']')) throw new JsonPathError('unterminated array')
      return bracketed(inside)
    }
    if (this.#skip('..')) {
      if (previous?.type === 'descendants') throw new JsonPathError('invalid multiple recursive descent')
      return [{ type: 'descendants' }, ...(/\w/.test(this.text.charAt(this.at)) ? [this.#field()] : [])]
    }
    return [this.#skip('.') ? this.#field() : this.#constant(character)]
  }

  #constant(first: string): Selection {
    if (first === '"' || first === "'") {
      const quoted = this.#take(QUOTED)
      if (!quoted) throw new JsonPathError('unterminated quoted string')
      return { type: 'literal', value: unquoted(quoted) }
    }
    if (/[\d+-]/.test(first)) {
      const digits = this.#take(NUMBER)
      if (Number.isNaN(Number(digits))) throw new JsonPathError(`cannot parse number ${digits}`)
      return { type: 'literal', value: Number(digits) }
    }
    if (!/[\p{L}_]/u.test(first)) {
      const code = first.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')
      throw new JsonPathError(`unrecognized character in action: U+${code} '${first}'`)
    }
    const word = this.#take(WORD)
    return word === 'true' || word === 'false' ? { type: 'literal', value: word === 'true' } : { type: 'word', word }
  }
}

const LONGEST_TEMPLATE = 10_000

export function parseTemplate(text: string): Template {
  if (text.length > LONGEST_TEMPLATE)
    throw new JsonPathError(`kube-whatif reads no JSONPath of more than ${LONGEST_TEMPLATE} characters`)
  const reader = new Reader(text)
  const template: Template = []
  for (let brace = text.indexOf('{'); brace !== -1; brace = text.indexOf('{', reader.at)) {
    if (brace > reader.at) template.push(text.slice(reader.at, brace))
    reader.at = brace + 1
    template.push(reader.action())
  }
  return reader.at < text.length ? [...template, text.slice(reader.at)] : template
}

/** For a column or a sort key, where the braces and the first dot may be left out. */
export function withBraces(text: string): string {
  const [, braced, bare] = /^\{\.?([^{}]+)\}$|^\.?([^{}]+)$/.exec(text) ?? []
  if (text === '' || (braced ?? bare) !== undefined) return text && `{.${braced ?? bare}}`
  const forms = ['name1.name2', '.name1.name2', '{name1.name2}'].map((form) => `'${form}'`).join(' or ')
  throw new JsonPathError(`unexpected path string, expected a ${forms} or '{.name1.name2}'`)
}
