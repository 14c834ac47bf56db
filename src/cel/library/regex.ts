import { compilePattern, type Pattern } from '../../checks/pattern/index.ts'
import type { Release } from '../../releases/release.ts'
import { withOrigin } from '../language/list-origin.ts'
import { fail } from '../language/values.ts'
import { define, traversal, type Overload, type Traits } from './overload.ts'

export function patternOf(source: string, release: Release, prefix = ''): Pattern {
  const pattern = compilePattern(source, release)
  return 'problem' in pattern ? fail(prefix + pattern.problem) : pattern
}

function findAll(text: string, source: string, limit: bigint, release: Release): string[] {
  const found = patternOf(source, release, 'Illegal regex: ').findAll(text, limit < 0n ? Infinity : Number(limit))
  return withOrigin(found, 'split')
}

export const searchCost = (text: number, pattern: number): number => traversal(text + 1) * Math.ceil(pattern / 4)

const SEARCHES: Traits = { cost: searchCost, work: (text: string) => text.length }
const FINDS: Traits = { ...SEARCHES, estimate: (_, text) => ({ size: text.size }) }
const matches = (text: string, source: string, release: Release): boolean => patternOf(source, release).test(text)
const misfit: Traits['misfit'] = ([text]) =>
  fail(typeof text === 'string' ? 'no such overload' : 'no such overload: matches')

export const MATCHING: Overload[] = [define('.matches(string, string): bool', matches, { ...SEARCHES, misfit })]
export const MATCHING_FUNCTION: Overload[] = [
  define('matches(string, string): bool', matches, { work: SEARCHES.work, misfit }),
]

export const FINDING: Overload[] = [
  define(
    '.find(string, string): string',
    (text: string, source: string, release: Release) => findAll(text, source, 1n, release)[0] ?? '',
    FINDS,
  ),
  define(
    '.findAll(string, string): list(string)',
    (text: string, source: string, release: Release) => findAll(text, source, -1n, release),
    FINDS,
  ),
  define('.findAll(string, string, int): list(string)', findAll, FINDS),
]
