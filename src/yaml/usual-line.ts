// The values that usual.ts reads within one line. Each function gives nothing where the full reader must decide.
import { put, type Json, type JsonObject } from '../values/json.ts'
import { resolvePlain } from './scalars.ts'

/** Unquoted words. Of numbers, only those that JavaScript writes the same way. */
export function plainValue(written: string): string | number | boolean | null | undefined {
  const value = resolvePlain(written)
  if (typeof value === 'bigint') return undefined
  if (typeof value !== 'number') return value
  return Math.abs(value) <= Number.MAX_SAFE_INTEGER && `${value}` === written ? value : undefined
}

/** In single quotes, or in double quotes with no escape that JSON lacks. */
export const QUOTED = /"[^"\\\n]*(?:\\["\\nt][^"\\\n]*)*"|'[^'\n]*(?:''[^'\n]*)*'/y

/** Takes what `QUOTED` matches. */
export function quotedValue(written: string): string {
  const inner = written.slice(1, -1)
  if (written[0] === "'") return inner.replaceAll("''", "'")
  return inner.includes('\\') ? String(JSON.parse(written)) : inner
}

const FLOW_WORD = /(?:[\w/.$]|--?[A-Za-z])[\w/.=$-]*/
const FLOW_TOKEN = new RegExp(` *([[\\]{},]|(?<! ): |${QUOTED.source}|${FLOW_WORD.source})`, 'y')
const DEEPEST = 20

/** A list in brackets or a map in braces. */
export class FlowReader {
  /** How many keys and values it has read. */
  nodes = 0

  /** `at` ends up behind what was read. */
  constructor(
    private readonly text: string,
    public at: number,
  ) {}

  read(): Json | undefined {
    return this.#value(this.#next(), 0)
  }

  /** Empty where no token stands. */
  #next(): string {
    FLOW_TOKEN.lastIndex = this.at
    const token = FLOW_TOKEN.exec(this.text)?.[1]
    if (token !== undefined) this.at = FLOW_TOKEN.lastIndex
    return token ?? ''
  }

  #value(token: string, depth: number): Json | undefined {
    this.nodes++
    if (depth > DEEPEST) return undefined
    if (token === '[') return this.#list(depth + 1)
    if (token === '{') return this.#map(depth + 1)
    if (token[0] === '"' || token[0] === "'") return quotedValue(token)
    return FLOW_WORD.test(token) ? plainValue(token) : undefined
  }

  #list(depth: number): Json[] | undefined {
    const items: Json[] = []
    for (let token = this.#next(); token !== ']'; token = this.#next()) {
      if (items.length > 0 && token !== ',') return undefined
      const item = this.#value(items.length > 0 ? this.#next() : token, depth)
      if (item === undefined) return undefined
      items.push(item)
    }
    return items
  }

  #map(depth: number): JsonObject | undefined {
    const map: JsonObject = {}
    for (let token = this.#next(), isFirst = true; token !== '}'; token = this.#next(), isFirst = false) {
      if (!isFirst && token !== ',') return undefined
      const key = this.#value(isFirst ? token : this.#next(), depth)
      if (typeof key !== 'string' || key.length > 500 || key === '<<' || Object.hasOwn(map, key)) return undefined
      const value = this.#next() === ': ' ? this.#value(this.#next(), depth) : undefined
      if (value === undefined) return undefined
      put(map, key, value)
    }
    return map
  }
}
