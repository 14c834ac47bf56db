// Parses with cel-js, and reshapes its tree into the one that the server's messages and costs go by.
import { Environment, ParseError, type ASTNode } from '@marcbachmann/cel-js'
import { isKeyword } from '../../kinds/custom-resource/cel/names.ts'
import { Unmodelled, type Dialect, type Entry, type Expr, type Issue } from './expr.ts'
import { expandMacro } from './macros.ts'
import { isName, isRawText, mask, type Masked, type Token } from './mask.ts'
import { syntaxError } from './syntax-error.ts'
import { LARGEST_UINT, Uint, fitsInt, utf8, type Value } from './values.ts'

const LONGEST = 100_000
const parser = new Environment({
  enableOptionalTypes: true,
  limits: { maxListElements: LONGEST, maxMapEntries: LONGEST, maxCallArguments: LONGEST },
})

function numberOf(text: string, isNegative: boolean): Value | { invalid: string } {
  if (/u$/i.test(text)) {
    const value = BigInt(text.slice(0, -1))
    return value <= LARGEST_UINT ? new Uint(value) : { invalid: 'uint' }
  }
  if (!/^(0x.*|\d+)$/.test(text))
    return Number.isFinite(Number(text)) ? Number(text) * (isNegative ? -1 : 1) : { invalid: 'double' }
  const value = isNegative ? -BigInt(text) : BigInt(text)
  return fitsInt(value) ? value : { invalid: 'int' }
}

/** Reads a raw text, which was masked, and bytes beyond ASCII, which cel-js cuts to one byte each. */
function textOf(text: string, parsed: Value): Value {
  const isBytes = /^b/i.test(text)
  if (isRawText(text)) {
    const content = /^\w+("""|'''|"|')([^]*)\1$/.exec(text)![2]!
    return isBytes ? utf8(content) : content
  }
  if (!isBytes) return parsed
  return parser.parse(String.fromCharCode(...utf8(text))).ast.args as Uint8Array
}

class Reshaper {
  readonly issues: Issue[] = []
  readonly #indexes: Map<number, number>

  constructor(
    private readonly masked: Masked,
    private readonly dialect: Dialect,
  ) {
    this.#indexes = new Map(masked.tokens.map(({ at }, index) => [at, index]))
  }

  #token(at: number, shift = 0): Token {
    return this.masked.tokens[this.#indexes.get(at)! + shift] ?? { at: -1, text: '' }
  }

  /** The operator before an operand, past any opening parentheses. */
  #before(node: ASTNode): Token {
    let shift = -1
    while ('(.'.includes(this.#token(node.start, shift).text || ' ')) shift--
    return this.#token(node.start, shift)
  }

  /** The token that follows an operand, past any closing parentheses. */
  #after(node: ASTNode, shift = 0): Token {
    const offset = this.masked.text.slice(node.end).search(/[^\s)]/)
    return this.#token(node.end + offset, shift)
  }

  #fail(at: number, message: string): Expr {
    this.issues.push({ at, message })
    return { kind: 'literal', at, value: null }
  }

  #needOptionals(at: number, syntax: string): void {
    if (this.dialect.libraries >= 28) return
    this.#fail(at, `Syntax error: unsupported syntax '${syntax}'`)
  }

  #literal(node: ASTNode, sign?: Token): Expr {
    const { at, text } = this.#token(node.start)
    if (!/^\.?\d/.test(text)) return { kind: 'literal', at, value: textOf(text, node.args as Value) }
    const value = numberOf(text, sign !== undefined)
    if (typeof value === 'object' && value && 'invalid' in value)
      return this.#fail(sign?.at ?? at, `invalid ${value.invalid} literal`)
    return { kind: 'literal', at: sign?.at ?? at, value }
  }

  /** A run of the same operator cancels in pairs, and a lone minus belongs to its number. */
  #unary(node: ASTNode & { op: '!_' | '-_' }): Expr {
    let [operand, count] = [node.args, 1]
    const isNext = (): boolean => operand.start === this.#token(node.start, count).at
    while (operand.op === node.op && isNext()) [operand, count] = [operand.args, count + 1]
    const isNumber = (at: number, shift: number): boolean => /^\.?\d.*(?<![uU])$/.test(this.#token(at, shift).text)
    if (node.op === '-_' && count === 1 && operand.op === 'value' && isNumber(node.start, 1))
      return this.#literal(operand, this.#token(node.start))
    if (
      (operand.op === '!_' || operand.op === '-_') &&
      isNext() &&
      !(operand.op === '-_' && isNumber(operand.start, 1))
    )
      return this.#fail(
        operand.op === '-_' ? this.#token(operand.start, 1).at : operand.start,
        `Syntax error: no viable alternative at input '${operand.op[0]}'`,
      )
    return count % 2 === 0 ? this.reshape(operand) : this.#operator(node.op, node.start, [operand])
  }

  #operator(name: string, at: number, operands: ASTNode[]): Expr {
    return { kind: 'call', at, name, args: operands.map((operand) => this.reshape(operand)), isMethod: false }
  }

  #call(name: Token, operands: ASTNode[], isMethod: boolean): Expr {
    const args = operands.map((operand) => this.reshape(operand))
    const call = { kind: 'call', at: this.#token(name.at, 1).at, name: name.text, args, isMethod } as const
    const expanded = expandMacro(call, this.dialect)
    return 'message' in expanded ? this.#fail(expanded.at, expanded.message) : expanded
  }

  #entry(value: ASTNode, key?: ASTNode): Entry {
    const mark = this.#before(key ?? value).at
    const isOptional = this.masked.optionalMarks.has(mark)
    if (isOptional) this.#needOptionals(mark, '?')
    return { key: key && this.reshape(key), value: this.reshape(value), isOptional }
  }

  reshape(node: ASTNode): Expr {
    switch (node.op) {
      case 'value':
        return this.#literal(node)
      case 'id':
      case 'call': {
        const name = this.#token(node.start)
        if (isKeyword(name.text)) return this.#fail(name.at, `reserved identifier: ${name.text}`)
        return node.op === 'id' ? { kind: 'name', at: name.at, name: name.text } : this.#call(name, node.args[1], false)
      }
      case 'rcall':
        return this.#call(this.#after(node.args[1], 1), [node.args[1], ...node.args[2]], true)
      case '.':
      case '.?': {
        const { at } = this.#after(node.args[0])
        if (node.op === '.?') this.#needOptionals(this.#token(at, 1).at, '.?')
        const mode = node.op === '.' ? 'value' : 'optional'
        return { kind: 'select', at, of: this.reshape(node.args[0]), field: this.#token(node.pos).text, mode }
      }
      case 'list':
        return { kind: 'list', at: node.start, entries: node.args.map((item) => this.#entry(item)) }
      case 'map':
        return { kind: 'map', at: node.start, entries: node.args.map(([key, value]) => this.#entry(value, key)) }
      case '!_':
      case '-_':
        return this.#unary(node)
      default: {
        const { at, text } = this.#after(node.args[0])
        if (node.op === '[?]') this.#needOptionals(this.#token(at, 1).at, '[?')
        const names: Record<string, string> = { '[]': '_[_]', '[?]': '_[?_]', '?:': '_?_:_' }
        return this.#operator(names[node.op] ?? (text === 'in' ? '@in' : `_${text}_`), at, node.args)
      }
    }
  }
}

/** The server reads on to a syntax error, so `if a then b` is refused for its `if` too. */
const reservedNames = (tokens: Token[]): Issue[] =>
  tokens
    .filter(({ text }, index) => isName(text) && isKeyword(text) && !isSelected(tokens, index))
    .map(({ at, text }) => ({ at, message: `reserved identifier: ${text}` }))

const isSelected = (tokens: Token[], index: number): boolean =>
  tokens[index - (tokens[index - 1]?.text === '?' ? 2 : 1)]?.text === '.'

export function parse(source: string, dialect: Dialect): Expr | Issue[] {
  const { length } = Array.from(source)
  if (length > LONGEST)
    return [{ at: -1, message: `expression code point size exceeds limit: size: ${length}, limit ${LONGEST}` }]
  const masked = mask(source)
  try {
    const reshaper = new Reshaper(masked, dialect)
    const expr = reshaper.reshape(parser.parse(masked.text).ast)
    const ofSyntax = reshaper.issues.filter(({ message }) => message.startsWith('Syntax error'))
    return [ofSyntax, reshaper.issues].find((issues) => issues.length > 0) ?? expr
  } catch (error) {
    if (!(error instanceof ParseError)) throw error
    if (error.code === 'limit_exceeded') throw new Unmodelled('it is nested too deeply')
    const at = error.range?.start ?? 0
    const before = source.slice(0, at).trimEnd()
    const message = source[at] === '{' ? /(?<![\w.])[A-Za-z_][\w.]*$/.exec(before)?.[0] : undefined
    if (message?.startsWith('google.protobuf.')) throw new Unmodelled('it builds a protobuf message')
    if (message) return [{ at, message: `undeclared reference to '${message}' (in container '')` }]
    if (source[at] === '`' && before.endsWith('.') && dialect.release.since(33))
      return [{ at, message: "unsupported syntax: '`'" }]
    if (source[at] === ')' && before.endsWith(',') && dialect.release.before(29))
      return [{ at: before.length - 1, message: "Syntax error: extraneous input ',' expecting ')'" }]
    const issue = syntaxError(error, source, masked.tokens)
    return [...reservedNames(masked.tokens.filter((token) => token.at < issue.at)), issue]
  }
}
