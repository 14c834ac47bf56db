// Runs a JSONPath template over an object.
import { jsonText, plainText, typeText } from '../go-text.ts'
import { isNumber, isObject, own, sortedKeys, type Json } from '../json.ts'
import { JsonPathError, type Selection, type Template } from './parse.ts'

/** Ranges and unions multiply the work, so each value that is visited counts against this. */
const MOST_VISITS = 2_000_000
const LONGEST_OUTPUT = 16_000_000
const DEEPEST_RANGE = 100

const tooMuch = (): JsonPathError => new JsonPathError('this JSONPath selects more than kube-whatif works through')

function childrenOf(value: Json): Json[] {
  if (isObject(value)) return sortedKeys(value).map((key) => value[key] ?? null)
  return Array.isArray(value) ? value : []
}

function sliceOf(list: Json[], start: number, end: number, step = 1): Json[] {
  const outOfBounds = (index: number): JsonPathError =>
    new JsonPathError(`array index out of bounds: index ${index}, length ${list.length}`)
  if (start === end) return []
  if (start < 0 || start >= list.length) throw outOfBounds(start)
  if (end < 0 || end > list.length) throw outOfBounds(end - 1)
  if (start > end) throw new JsonPathError(`starting index ${start} is greater than ending index ${end}`)
  if (step <= 0) throw new JsonPathError('step must be > 0')
  return list.slice(start, end).filter((_, at) => at % step === 0)
}

function itemsOf(value: Json, selection: Extract<Selection, { type: 'index' | 'slice' }>): Json[] {
  if (value === null) return []
  if (!Array.isArray(value)) throw new JsonPathError(`${typeText(value)} is not array or slice`)
  const counted = (index: number): number => (index < 0 ? index + value.length : index)
  if (selection.type === 'index') return sliceOf(value, counted(selection.index), counted(selection.index) + 1)
  return sliceOf(value, counted(selection.start ?? 0), counted(selection.end ?? value.length), selection.step)
}

/** Go compares no integer with a fraction. */
const sortOf = (value: Json): string =>
  isNumber(value) ? (Number.isInteger(Number(value)) ? 'integer' : 'fraction') : typeof value

function holds(left: Json, operator: string, right: Json): boolean {
  const isEquality = operator === '==' || operator === '!='
  if (!isEquality && !/^[<>]=?$/.test(operator)) throw new JsonPathError(`unrecognized filter operator ${operator}`)
  if (typeof left === 'object' || typeof right === 'object') throw new JsonPathError('invalid type for comparison')
  if (sortOf(left) !== sortOf(right)) throw new JsonPathError('incompatible types for comparison')
  if (isEquality) return (left === right) === (operator === '==')
  if (typeof left === 'boolean') throw new JsonPathError('invalid type for comparison')
  return left === right ? operator.endsWith('=') : left < right === operator.startsWith('<')
}

const isWord = (piece: Template[number] | undefined, word: string): boolean =>
  Array.isArray(piece) && piece[0]?.type === 'word' && piece[0].word === word

/** One command's use of templates. Its methods throw a JsonPathError. */
export class Evaluator {
  #visits = 0

  constructor(readonly allowsMissingKeys = true) {}

  /** The values of each piece of the template, in the order in which they are printed. */
  results(template: Template, root: Json): Json[][] {
    const results: Json[][] = []
    this.#run(template, 0, [root], results, 0)
    return results
  }

  /** What the template's first piece finds. */
  values(template: Template, root: Json): Json[] {
    return this.results(template, root)[0] ?? []
  }

  /** As `-o jsonpath` prints it. */
  text(template: Template, root: Json): string {
    let text = ''
    for (const values of this.results(template, root))
      for (const [at, value] of values.entries()) {
        text += `${at > 0 ? ' ' : ''}${typeof value === 'object' ? jsonText(value) : plainText(value)}`
        if (text.length > LONGEST_OUTPUT) throw tooMuch()
      }
    return text
  }

  /** Runs the pieces from `from` to the range's `end`, and returns where that is. An empty `current` only finds the end. */
  #run(template: Template, from: number, current: Json[], results: Json[][], depth: number): number {
    if (depth > DEEPEST_RANGE) throw tooMuch()
    for (let at = from; at < template.length; at++) {
      const piece = template[at] ?? ''
      this.#count(1)
      if (isWord(piece, 'end')) {
        if (depth === 0) throw new JsonPathError('not in range, nothing to end')
        return at
      }
      if (typeof piece !== 'string' && isWord(piece, 'range')) {
        const items = this.#select(piece.slice(1), current)
        for (const item of items) this.#run(template, at + 1, [item], results, depth + 1)
        const end = this.#run(template, at + 1, [], [], depth + 1)
        // After a range that is never ended, the rest of the template runs once more.
        if (end < template.length) at = end
      } else results.push(typeof piece === 'string' ? [piece] : this.#select(piece, current))
    }
    return template.length
  }

  #count(visits: number): void {
    if ((this.#visits += visits) > MOST_VISITS) throw tooMuch()
  }

  #select(selections: Selection[], from: Json[]): Json[] {
    let values = from
    for (const selection of selections) {
      this.#count(1)
      values = this.#step(selection, values)
    }
    return values
  }

  #each(values: Json[], find: (value: Json) => Json[]): Json[] {
    return values.flatMap((value) => {
      const found = find(value)
      this.#count(1 + (Array.isArray(value) ? value.length : found.length))
      return found
    })
  }

  #step(selection: Selection, values: Json[]): Json[] {
    switch (selection.type) {
      case 'field':
        return this.#field(selection.name, values)
      case 'children':
        return this.#each(values, childrenOf)
      case 'descendants':
        return this.#descendants(values)
      case 'index':
      case 'slice':
        return this.#each(values, (value) => itemsOf(value, selection))
      case 'union':
        return selection.branches.flatMap((branch) => this.#select(branch, values))
      case 'filter':
        return this.#each(values, (value) => {
          if (!Array.isArray(value)) throw new JsonPathError(`${plainText(value)} is not array and cannot be filtered`)
          return value.filter((item) => this.#passes(selection, item))
        })
      case 'literal':
        return values.map(() => selection.value)
      case 'word':
        throw new JsonPathError(`unrecognized identifier ${selection.word}`)
    }
  }

  #field(name: string, values: Json[]): Json[] {
    const found = this.#each(values, (value) => {
      const child = isObject(value) ? own(value, name) : undefined
      return child === undefined ? [] : [child]
    })
    if (found.length === 0 && values.length > 0 && !this.allowsMissingKeys)
      throw new JsonPathError(`${name} is not found`)
    return found
  }

  /** Every map and list that holds something. */
  #descendants(values: Json[]): Json[] {
    return this.#each(values, (value) => {
      const children = childrenOf(value)
      return children.length > 0 ? [value, ...this.#descendants(children)] : []
    })
  }

  #passes({ left, comparison }: Extract<Selection, { type: 'filter' }>, item: Json): boolean {
    const lefts = this.#select(left, [item])
    if (!comparison) return lefts.length > 0
    const rights = this.#select(comparison.right, [item])
    if (lefts.length > 1 || rights.length > 1) throw new JsonPathError('can only compare one element at a time')
    return lefts[0] !== undefined && rights[0] !== undefined && holds(lefts[0], comparison.operator, rights[0])
  }
}
