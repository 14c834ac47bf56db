// What the server checks once an expression's types are right: the literals in it.
import type { Release } from '../../releases/release.ts'
import { SECOND } from '../../values/duration.ts'
import { formatIssue } from '../library/format-check.ts'
import { succeeds } from '../library/parsed.ts'
import { patternOf } from '../library/regex.ts'
import { checkedTimestamp, parseDuration, parseTimestamp } from '../library/time-text.ts'
import { librariesOf, type Environment } from './environment.ts'
import { childrenOf, type Call, type Expr, type Item, type ListLiteral, type MapLiteral } from './expr.ts'
import type { Issue } from './issues.ts'
import { isOptional, paramOf, sameType, typeText, type Type } from './types.ts'
import type { Value } from './values.ts'

type LiteralCheck = (value: Value, release: Release) => boolean

const isTimestamp: LiteralCheck = (value) => {
  const nanos =
    typeof value === 'string' ? parseTimestamp(value)?.nanos : typeof value === 'bigint' ? value * SECOND : 0n
  return nanos !== undefined && succeeds(() => checkedTimestamp(nanos))
}

/** By the function that takes the literal. */
const CHECKS = new Map<string, LiteralCheck>([
  ['duration', (value) => typeof value === 'string' && parseDuration(value) !== undefined],
  ['timestamp', isTimestamp],
  ['matches', (value, release) => typeof value !== 'string' || succeeds(() => patternOf(value, release))],
])

function argumentIssues({ name, args, isMethod }: Call, release: Release): Issue[] {
  const argument = args[isMethod ? 1 : 0]
  if (argument?.kind !== 'literal' || CHECKS.get(name)?.(argument.value, release) !== false) return []
  return [{ at: argument.at, message: `invalid ${name} argument` }]
}

interface Typed {
  at: number
  type: Type
}

function differingFromFirst([first, ...others]: Typed[], release: Release): Issue[] {
  if (!first) return []
  return others
    .filter(({ type }) => !sameType(first.type, type))
    .map(({ at, type }) => ({
      at,
      message: `expected type '${typeText(first.type, release)}' but found '${typeText(type, release)}'`,
    }))
}

function contentOf(item: Item): Typed {
  const { at, type } = item.value
  return { at, type: item.isOptional && isOptional(type) ? paramOf(type) : type }
}

function mixedTypes(expr: ListLiteral | MapLiteral, release: Release): Issue[] {
  const ofValues = differingFromFirst(expr.entries.map(contentOf), release)
  if (expr.kind === 'list') return ofValues.slice(0, 1)
  const keys = expr.entries.map(({ key }) => key)
  return [...differingFromFirst(keys, release), ...ofValues]
}

/** The arguments of `format` may mix their types. */
export function literalIssues(expr: Expr, environment: Environment, mayMix = false): Issue[] {
  const { release } = environment
  if (release.before(29)) return []
  const isFormat = expr.kind === 'call' && expr.name === 'format'
  const issues = childrenOf(expr).flatMap((child) => literalIssues(child, environment, mayMix || isFormat))
  if (isFormat && release.since(31)) issues.push(...formatIssue(expr))
  else if (expr.kind === 'call' && librariesOf(environment) >= 29) issues.push(...argumentIssues(expr, release))
  else if ((expr.kind === 'list' || expr.kind === 'map') && !mayMix) issues.push(...mixedTypes(expr, release))
  return issues
}
