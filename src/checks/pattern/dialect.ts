// Rewrites a pattern where re2js would read it otherwise than the server's Go does.
import type { Release } from '../../releases/release.ts'
import { unicodeClass } from './unicode-classes.ts'

const QUOTED_RUN = String.raw`\\Q[^]*?(?:\\E|$)`
const UNICODE_CLASS = String.raw`\\([pP])(?:\{(\^?)([^}]*)\}|([^{]))`
const NAMED_GROUP = String.raw`\(\?P?<\w+>`
const BRACKET = String.raw`\[:\^?[a-z]+:\]|\[\^?\]?|\]`
const TOKEN = new RegExp([QUOTED_RUN, UNICODE_CLASS, String.raw`\\[^]`, NAMED_GROUP, BRACKET].join('|'), 'g')

export function forRe2js(source: string, release: Release): string | { problem: string } {
  let problem: string | undefined
  let isInClass = false

  function rewrite(token: string, sign?: string, negation = '', longName?: string, letter?: string): string {
    if (sign) {
      const name = unicodeClass(longName ?? letter ?? '', release)
      if (!name) problem ??= `invalid character class range: \`${token}\``
      return `\\${sign}{${negation}${name}}`
    }
    if (token.startsWith('(') && !isInClass) {
      if (token.startsWith('(?<') && release.before(30)) problem ??= 'invalid or unsupported Perl syntax: `(?<`'
      // Go lets two groups share a name, and nothing here reads one.
      return '('
    }
    if (!isInClass) isInClass = token.startsWith('[') && !token.endsWith(':]')
    else if (token.endsWith(']') && !/^\\|:\]$/.test(token)) isInClass = false
    return token
  }

  const rewritten = source.replace(TOKEN, rewrite)
  return problem ? { problem: `error parsing regexp: ${problem}` } : rewritten
}
