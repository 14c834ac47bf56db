// Label selectors as they are typed: `app=web,tier in (a,b),!legacy`.
import type { Release } from '../releases/release.ts'
import { quote } from '../values/go-text.ts'
import { readInteger } from '../values/integer.ts'
import { compareText, own } from '../values/json.ts'
import type { Labels } from './labels.ts'
import { labelValue, qualifiedName } from './names.ts'

const OPERATORS = ['=', '==', '!=', 'in', 'notin', '>', '<'] as const

export interface Term {
  key: string
  operator: (typeof OPERATORS)[number] | 'exists' | '!'
  values: ReadonlySet<string>
}

class SyntaxProblem extends Error {}

const TOKEN = /!=|==|[!=(),<>]|[^\s!=(),<>]+/g
/** The end of the text is the empty token. */
const isWord = (token: string): boolean => /^[^!=(),<>]/.test(token)
const isInteger = (text: string): boolean => typeof readInteger(text) === 'bigint'
const inRequirement = (why: string): SyntaxProblem => new SyntaxProblem(`unable to parse requirement: ${why}`)

class Parser {
  #at = 0

  constructor(
    readonly tokens: string[],
    readonly release: Release,
  ) {}

  terms(): Term[] {
    const terms: Term[] = []
    while (this.#next !== '') {
      if (!isWord(this.#next) && this.#next !== '!')
        throw new SyntaxProblem(`found '${this.#next}', expected: !, identifier, or 'end of string'`)
      terms.push(this.#term())
      const separator = this.#take()
      if (separator === '') break
      if (separator !== ',') throw new SyntaxProblem(`found '${separator}', expected: ',' or 'end of string'`)
      if (!isWord(this.#next) && this.#next !== '!')
        throw new SyntaxProblem(`found '${this.#next}', expected: identifier after ','`)
    }
    return terms.sort((one, other) => compareText(one.key, other.key))
  }

  get #next(): string {
    return this.tokens[this.#at] ?? ''
  }

  get #isAtTermEnd(): boolean {
    return this.#next === '' || this.#next === ','
  }

  #take(): string {
    return this.tokens[this.#at++] ?? ''
  }

  #term(): Term {
    const isNegated = this.#next === '!'
    if (isNegated) this.#take()
    const key = this.#take()
    if (!isWord(key)) throw inRequirement(`found '${key}', expected: identifier`)
    const problems = qualifiedName(key, this.release)
    if (problems.length > 0) throw inRequirement(`<nil>: Invalid value: ${quote(key)}: ${problems.join('; ')}`)
    if (isNegated || this.#isAtTermEnd) return { key, operator: isNegated ? '!' : 'exists', values: new Set() }
    const written = this.#take()
    const operator = OPERATORS.find((known) => known === written)
    if (!operator) throw inRequirement(`found '${written}', expected: in, notin, =, ==, !=, gt, lt`)
    const values = [...new Set(operator === 'in' || operator === 'notin' ? this.#list() : [this.#value()])].sort()
    for (const [at, value] of values.entries()) {
      const invalid = `Invalid value: ${quote(value)}`
      if ((operator === '>' || operator === '<') && !isInteger(value))
        throw inRequirement(`values[${at}]: ${invalid}: for 'Gt', 'Lt' operators, the value must be an integer`)
      if (labelValue(value, this.release).length > 0)
        throw inRequirement(`values[${at}][${key}]: ${invalid}: ${labelValue(value, this.release).join('; ')}`)
    }
    return { key, operator, values: new Set(values) }
  }

  #value(): string {
    if (this.#isAtTermEnd) return ''
    if (!isWord(this.#next)) throw inRequirement(`found '${this.#next}', expected: identifier`)
    return this.#take()
  }

  /** Where a value is left out, the empty one is meant. */
  #list(): string[] {
    const opening = this.#take()
    if (opening !== '(') throw inRequirement(`found '${opening}' expected: '('`)
    const values: string[] = []
    for (;;) {
      const value = isWord(this.#next) ? this.#take() : ''
      values.push(value)
      const after = this.#take()
      if (after === ')') return values
      if (after === ',') continue
      const expected = value ? "',' or ')'" : values.length === 1 ? "',', ')' or identifier" : "',', or identifier"
      throw inRequirement(`found '${after}', expected: ${expected}`)
    }
  }
}

/** The terms in the order of their keys, or why the text is no selector. */
export function readLabelSelector(text: string, release: Release): Term[] | { problem: string } {
  try {
    return new Parser(text.match(TOKEN) ?? [], release).terms()
  } catch (error) {
    if (error instanceof SyntaxProblem) return { problem: error.message }
    throw error
  }
}

export function termHolds({ key, operator, values }: Term, labels: Labels | undefined): boolean {
  const value = own(labels, key)
  if (operator === 'exists' || operator === '!') return (value !== undefined) === (operator === 'exists')
  if (operator === '!=' || operator === 'notin') return value === undefined || !values.has(value)
  if (operator !== '>' && operator !== '<') return value !== undefined && values.has(value)
  const [bound = '0'] = values
  if (value === undefined || !isInteger(value)) return false
  return operator === '>' ? BigInt(value) > BigInt(bound) : BigInt(value) < BigInt(bound)
}
