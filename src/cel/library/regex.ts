import { RE2JS, RE2JSSyntaxException } from 're2js'
import { withOrigin } from '../language/list-origin.ts'
import { fail } from '../language/values.ts'
import { define, traversal, type Overload, type Traits } from './overload.ts'

const MOST_PATTERNS = 500
const patterns = new Map<string, RE2JS>()

export function patternOf(text: string, prefix = ''): RE2JS {
  let pattern = patterns.get(text)
  if (pattern) return pattern
  try {
    pattern = RE2JS.compile(text)
  } catch (error) {
    if (!(error instanceof RE2JSSyntaxException)) throw error
    return fail(prefix + error.message)
  }
  if (patterns.size >= MOST_PATTERNS) patterns.clear()
  patterns.set(text, pattern)
  return pattern
}

function findAll(text: string, pattern: string, limit: bigint): string[] {
  const matcher = patternOf(pattern, 'Illegal regex: ').matcher(text)
  const found: string[] = []
  // An empty match right after another doesn't count.
  for (let end = -1; BigInt(found.length) !== limit && matcher.find(); end = matcher.end())
    if (matcher.end() !== end) found.push(matcher.group()!)
  return withOrigin(found, 'split')
}

const SEARCHES: Traits = {
  cost: (text, pattern) => traversal(text + 1) * Math.ceil(pattern / 4),
  work: (text: string) => text.length,
}
const FINDS: Traits = { ...SEARCHES, estimate: ([text]) => ({ size: text!.size }) }
const matches = (text: string, pattern: string): boolean => patternOf(pattern).test(text)
const misfit: Traits['misfit'] = ([text]) =>
  fail(typeof text === 'string' ? 'no such overload' : 'no such overload: matches')

export const MATCHING: Overload[] = [define('.matches(string, string): bool', matches, { ...SEARCHES, misfit })]
export const MATCHING_FUNCTION: Overload[] = [
  define('matches(string, string): bool', matches, { work: SEARCHES.work, misfit }),
]

export const FINDING: Overload[] = [
  define(
    '.find(string, string): string',
    (text: string, pattern: string) => findAll(text, pattern, 1n)[0] ?? '',
    FINDS,
  ),
  define(
    '.findAll(string, string): list(string)',
    (text: string, pattern: string) => findAll(text, pattern, -1n),
    FINDS,
  ),
  define('.findAll(string, string, int): list(string)', findAll, FINDS),
]
