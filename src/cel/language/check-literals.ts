// What the server checks once an expression's types are right: the literals in it.
import { formatIssue } from '../library/format-check.ts'
import { succeeds } from '../library/parsed.ts'
import { patternOf } from '../library/regex.ts'
import { parseDuration, parseTimestamp } from '../library/time-text.ts'
import { childrenOf, type Call, type Collection, type Dialect, type Expr, type Issue } from './expr.ts'
import { isOptional, sameType, typeText, type Type } from './types.ts'

const READERS = new Map<string, (text: string) => boolean>([
  ['duration', (text) => parseDuration(text) !== undefined],
  ['timestamp', (text) => parseTimestamp(text) !== undefined],
  ['matches', (text) => succeeds(() => patternOf(text))],
])

function argumentIssues({ name, args, isMethod }: Call): Issue[] {
  const argument = args[isMethod ? 1 : 0]
  if (argument?.kind !== 'literal') return []
  const isValid = typeof argument.value === 'string' ? READERS.get(name)?.(argument.value) : name !== 'duration'
  return isValid === false ? [{ at: argument.at, message: `invalid ${name} argument` }] : []
}

function mixedTypes({ kind, entries }: Collection, { release }: Dialect): Issue[] {
  const mismatches = (items: [Expr, Type][]): Issue[] =>
    items
      .filter(([, type]) => !sameType(items[0]![1], type))
      .map(([{ at }, type]) => ({
        at,
        message: `expected type '${typeText(items[0]![1], release)}' but found '${typeText(type, release)}'`,
      }))
  const ofValues = mismatches(
    entries.map(({ value, isOptional: isMarked }) => [
      value,
      isMarked && isOptional(value.type!) ? value.type!.params[0]! : value.type!,
    ]),
  )
  return kind === 'list'
    ? ofValues.slice(0, 1)
    : [...mismatches(entries.map(({ key }) => [key!, key!.type!])), ...ofValues]
}

export function literalIssues(expr: Expr, dialect: Dialect, mayMix = false): Issue[] {
  if (dialect.release.before(29)) return []
  const isFormat = expr.kind === 'call' && expr.name === 'format'
  const issues = childrenOf(expr).flatMap((child) => literalIssues(child, dialect, mayMix || isFormat))
  if (isFormat && dialect.release.since(31)) issues.push(...formatIssue(expr))
  else if (expr.kind === 'call' && dialect.libraries >= 29) issues.push(...argumentIssues(expr))
  else if ((expr.kind === 'list' || expr.kind === 'map') && !mayMix) issues.push(...mixedTypes(expr, dialect))
  return issues
}
