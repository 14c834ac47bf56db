// Reads an expression into the tree that the server's messages and costs go by.
import { librariesOf, type Environment } from './environment.ts'
import { argumentAt, type Call, type Expr, type Item, type Node } from './expr.ts'
import { NOWHERE, type Issue } from './issues.ts'
import { readNumber, readText } from './literals.ts'
import { expandMacro } from './macros.ts'
import { ParseFailure, deadEnd, missingEnd, missingOperand, missingSymbol, syntaxError } from './syntax-error.ts'
import { Tokens, isReserved, type Token } from './tokens.ts'
import { DYN } from './types.ts'
import { Unmodelled } from './unmodelled.ts'
import { lengthOf, type Value } from './values.ts'

const LONGEST = 100_000
/** Where the server's own limit of 250 falls depends on the rules of its grammar, which we don't count. */
const DEEPEST = 240

/** From the loosest to the tightest. */
const BINARY_LEVELS = [
  ['<', '<=', '>', '>=', '==', '!=', 'in'],
  ['+', '-'],
  ['*', '/', '%'],
]
const CONSTANTS = new Map<string, Value>([
  ['true', true],
  ['false', false],
  ['null', null],
])

/** A run of `&&` or of `||` becomes a balanced tree. `marks` holds the offsets of the operators. */
function balanced(name: string, terms: Expr[], marks: number[]): Expr {
  if (marks.length === 0) return argumentAt(terms, 0)
  const middle = Math.floor(marks.length / 2)
  const left = balanced(name, terms.slice(0, middle + 1), marks.slice(0, middle))
  const right = balanced(name, terms.slice(middle + 1), marks.slice(middle + 1))
  const node = { at: argumentAt(marks, middle), start: left.start, end: right.end, type: DYN }
  return { ...node, kind: 'call', name, args: [left, right], isMethod: false, overloads: [] }
}

class Parser {
  /** Those that don't end the parse. */
  readonly issues: Issue[] = []
  readonly #tokens: Tokens
  #depth = 0

  constructor(
    source: string,
    private readonly environment: Environment,
  ) {
    this.#tokens = new Tokens(source)
  }

  whole(): Expr {
    const expr = this.#expression()
    if (this.#tokens.peek().kind !== 'end') throw missingEnd(this.#tokens)
    return expr
  }

  /** It spans from `start` to the last token that was read. */
  #node(at: number, start: number): Node {
    return { at, start, end: this.#tokens.end, type: DYN }
  }

  #call(name: string, at: number, start: number, args: Expr[], isMethod = false): Call {
    return { ...this.#node(at, start), kind: 'call', name, args, isMethod, overloads: [] }
  }

  #invalid(issue: Issue): Expr {
    this.issues.push(issue)
    return { ...this.#node(issue.at, issue.at), kind: 'literal', value: null }
  }

  #expect(symbol: string): Token {
    const token = this.#tokens.take(symbol)
    if (!token) throw missingSymbol(this.#tokens, symbol)
    return token
  }

  #optionalMark(): boolean {
    const mark = this.#tokens.take('?')
    if (mark && librariesOf(this.environment) < 28) throw syntaxError(mark, "unsupported syntax '?'")
    return mark !== undefined
  }

  #checkDepth(further: number): void {
    if (this.#depth + further > DEEPEST) throw new Unmodelled('it is nested too deeply')
  }

  #expression(): Expr {
    this.#depth++
    this.#checkDepth(0)
    const { start } = this.#tokens.peek()
    let expr = this.#logical('||')
    const mark = this.#tokens.take('?')
    if (mark) {
      const whenTrue = this.#logical('||')
      this.#expect(':')
      expr = this.#call('_?_:_', mark.start, start, [expr, whenTrue, this.#expression()])
    }
    this.#depth--
    return expr
  }

  #logical(operator: '||' | '&&'): Expr {
    const term = (): Expr => (operator === '||' ? this.#logical('&&') : this.#binary(0))
    const terms = [term()]
    const marks: number[] = []
    while (this.#tokens.isAt(operator)) {
      marks.push(this.#tokens.next().start)
      terms.push(term())
    }
    return balanced(`_${operator}_`, terms, marks)
  }

  #binary(level: number): Expr {
    const operators = BINARY_LEVELS[level]
    if (!operators) return this.#unary()
    const { start } = this.#tokens.peek()
    let expr = this.#binary(level + 1)
    for (let length = 1; operators.some((operator) => this.#tokens.isAt(operator)); length++) {
      this.#checkDepth(length)
      const operator = this.#tokens.next()
      const name = operator.text === 'in' ? '@in' : `_${operator.text}_`
      expr = this.#call(name, operator.start, start, [expr, this.#binary(level + 1)])
    }
    return expr
  }

  #isAtNegativeNumber(): boolean {
    const { kind, text } = this.#tokens.peek(1)
    return this.#tokens.isAt('-') && kind === 'number' && !/u$/i.test(text)
  }

  /** A run of the same operator cancels in pairs, and a lone minus belongs to its number. */
  #unary(): Expr {
    const operator = this.#tokens.peek()
    if (!this.#tokens.isAt('!') && (!this.#tokens.isAt('-') || this.#isAtNegativeNumber())) return this.#member()
    let count = 0
    while (this.#tokens.take(operator.text)) count++
    const operand = this.#member()
    return count % 2 === 0 ? operand : this.#call(`${operator.text}_`, operator.start, operator.start, [operand])
  }

  #member(): Expr {
    const { start } = this.#tokens.peek()
    let expr = this.#primary()
    for (let length = 1; this.#tokens.isAt('.') || this.#tokens.isAt('['); length++) {
      this.#checkDepth(length)
      expr = this.#tokens.isAt('.') ? this.#selection(expr, start) : this.#index(expr, start)
    }
    return expr
  }

  #fieldName(): string {
    const token = this.#tokens.next()
    if (token.kind === 'name') return token.text
    if (token.kind !== 'quotedName' || this.environment.release.before(33)) throw deadEnd(token, '.')
    this.issues.push({ at: token.start, message: "unsupported syntax: '`'" })
    return token.text
  }

  #selection(of: Expr, start: number): Expr {
    const dot = this.#tokens.next()
    const isOptional = this.#optionalMark()
    const field = this.#fieldName()
    if (!isOptional && this.#tokens.isAt('(')) return this.#invocation(field, start, of)
    return { ...this.#node(dot.start, start), kind: 'select', of, field, mode: isOptional ? 'optional' : 'value' }
  }

  #index(of: Expr, start: number): Expr {
    const bracket = this.#tokens.next()
    const name = this.#optionalMark() ? '_[?_]' : '_[_]'
    const key = this.#expression()
    this.#expect(']')
    return this.#call(name, bracket.start, start, [of, key])
  }

  #invocation(name: string, start: number, receiver?: Expr): Expr {
    const parenthesis = this.#tokens.next()
    const args = receiver ? [receiver] : []
    if (!this.#tokens.isAt(')')) args.push(this.#expression())
    while (this.#tokens.isAt(',')) {
      if (this.#tokens.isAt(')', 1) && this.environment.release.before(29)) throw missingSymbol(this.#tokens, ')')
      this.#tokens.next()
      args.push(this.#expression())
    }
    this.#expect(')')
    const call = this.#call(name, parenthesis.start, start, args, receiver !== undefined)
    const expanded = expandMacro(call, this.environment)
    return 'message' in expanded ? this.#invalid(expanded) : expanded
  }

  #primary(): Expr {
    const { kind, text, start } = this.#tokens.peek()
    if (kind === 'name' || this.#tokens.isAt('.')) return this.#named()
    if (kind === 'text' || kind === 'number' || this.#isAtNegativeNumber()) return this.#literal()
    const constant = CONSTANTS.get(text)
    if (constant !== undefined) {
      this.#tokens.next()
      return { ...this.#node(start, start), kind: 'literal', value: constant }
    }
    if (this.#tokens.take('(')) {
      const expr = this.#expression()
      this.#expect(')')
      return expr
    }
    if (this.#tokens.take('[')) {
      const entries = this.#entries(']', () => ({ isOptional: this.#optionalMark(), value: this.#expression() }))
      return { ...this.#node(start, start), kind: 'list', entries }
    }
    if (this.#tokens.take('{')) {
      const entries = this.#entries('}', () => this.#mapEntry())
      return { ...this.#node(start, start), kind: 'map', entries }
    }
    throw this.#tokens.take('-') ? deadEnd(this.#tokens.peek(), '-') : missingOperand(this.#tokens)
  }

  #literal(): Expr {
    const { start } = this.#tokens.peek()
    const isNegative = this.#tokens.take('-') !== undefined
    const { kind, text } = this.#tokens.next()
    const read = kind === 'text' ? readText(text) : readNumber(text, isNegative)
    if ('problem' in read) return this.#invalid({ at: start, message: read.problem })
    return { ...this.#node(start, start), kind: 'literal', value: read.value }
  }

  /** A comma may follow the last entry, or stand alone. */
  #entries<T>(closer: string, entry: () => T): T[] {
    const entries: T[] = []
    if (!this.#tokens.take(',')) {
      while (!this.#tokens.isAt(closer)) {
        entries.push(entry())
        if (!this.#tokens.take(',')) break
      }
    }
    this.#expect(closer)
    return entries
  }

  #mapEntry(): Item & { key: Expr } {
    const isOptional = this.#optionalMark()
    const key = this.#expression()
    this.#expect(':')
    return { isOptional, key, value: this.#expression() }
  }

  #structEntry(): Item & { field: string; at: number } {
    const isOptional = this.#optionalMark()
    const { kind } = this.#tokens.peek()
    if (kind !== 'name' && kind !== 'quotedName') throw missingSymbol(this.#tokens, '}')
    const field = this.#fieldName()
    return { isOptional, field, at: this.#expect(':').start, value: this.#expression() }
  }

  /** Just after the first word of a dotted name: whether a brace follows its last. */
  #isInTypeName(): boolean {
    let ahead = 0
    while (this.#tokens.isAt('.', ahead) && this.#tokens.peek(ahead + 1).kind === 'name') ahead += 2
    return this.#tokens.isAt('{', ahead)
  }

  #struct(firstWord: string, start: number): Expr {
    let typeName = firstWord
    while (this.#tokens.take('.')) typeName += `.${this.#tokens.next().text}`
    const brace = this.#tokens.next()
    const entries = this.#entries('}', () => this.#structEntry())
    return { ...this.#node(brace.start, start), kind: 'struct', typeName, entries }
  }

  /** A variable, a function's call or a struct. A leading dot changes nothing, as there is only one scope of names. */
  #named(): Expr {
    const { start } = this.#tokens.peek()
    this.#tokens.take('.')
    const word = this.#tokens.next()
    if (word.kind !== 'name') throw deadEnd(word, '.')
    if (this.#isInTypeName()) return this.#struct(word.text, start)
    if (isReserved(word.text)) this.issues.push({ at: start, message: `reserved identifier: ${word.text}` })
    if (this.#tokens.isAt('(')) return this.#invocation(word.text, start)
    return { ...this.#node(word.start, start), kind: 'name', name: word.text }
  }
}

export function parse(source: string, environment: Environment): Expr | Issue[] {
  const length = lengthOf(source)
  if (length > LONGEST)
    return [{ at: NOWHERE, message: `expression code point size exceeds limit: size: ${length}, limit ${LONGEST}` }]
  const parser = new Parser(source, environment)
  try {
    const expr = parser.whole()
    return parser.issues.length > 0 ? parser.issues : expr
  } catch (error) {
    if (error instanceof ParseFailure) return [...parser.issues, error.issue]
    throw error
  }
}
