// Regular expressions run in RE2, as on the server, so none can take more than linear time.
import { RE2JS, RE2JSException } from 're2js'
import type { Release } from '../../releases/release.ts'
import { NEWER_THAN_GO } from '../../values/unicode.ts'
import { forRe2js } from './dialect.ts'

export class Pattern {
  constructor(
    private readonly compiled: RE2JS,
    private readonly hasUnicodeClasses: boolean,
  ) {}

  /** A character that the server's Unicode lacks gives way to one of the same length that no Unicode has. */
  #asSeen(text: string): string {
    if (!this.hasUnicodeClasses) return text
    return text.replace(NEWER_THAN_GO, (character) => (character.length === 1 ? '\u0378' : '\u{e0080}'))
  }

  test(text: string): boolean {
    return this.compiled.test(this.#asSeen(text))
  }

  /** An empty match right after another doesn't count. */
  findAll(text: string, limit: number): string[] {
    const matcher = this.compiled.matcher(this.#asSeen(text))
    const found: string[] = []
    for (let end = -1; found.length < limit && matcher.find(); end = matcher.end())
      if (matcher.end() !== end) found.push(text.slice(matcher.start(), matcher.end()))
    return found
  }
}

type Compiled = Pattern | { problem: string }

const MOST_KEPT = 500
const kept = new Map<string, Compiled>()

function compileAnew(source: string, release: Release): Compiled {
  const adapted = forRe2js(source, release)
  if (typeof adapted !== 'string') return adapted
  try {
    return new Pattern(RE2JS.compile(adapted), /\\p/i.test(source))
  } catch (error) {
    if (error instanceof RE2JSException) return { problem: error.message.replace(adapted, () => source) }
    throw error
  }
}

export function compilePattern(source: string, release: Release): Compiled {
  const key = `${release.minor} ${source}`
  const compiled = kept.get(key) ?? compileAnew(source, release)
  if (kept.size >= MOST_KEPT) kept.clear()
  kept.set(key, compiled)
  return compiled
}
