// A schema's patterns run in RE2, as on the server, so none can take more than linear time.
import type { RE2JS } from 're2js'
import type { Release } from '../../releases/release.ts'
import { loaded } from './on-demand.ts'
import type { Schema } from './schema.ts'

const compiled = new WeakMap<Schema, RE2JS | Error>()

/** The schema's pattern, or why it is none. */
export function patternOf(schema: Schema): RE2JS | Error {
  let pattern = compiled.get(schema)
  if (!pattern) {
    try {
      pattern = loaded.re2!.RE2JS.compile(schema.pattern ?? '')
    } catch (error) {
      pattern = error as Error
    }
    compiled.set(schema, pattern)
  }
  return pattern
}

export function patternProblem(schema: Schema, release: Release): string | undefined {
  if (!schema.pattern) return undefined
  const pattern = patternOf(schema)
  if (pattern instanceof Error) return pattern.message
  const hasShortGroupName = Object.keys(pattern.namedGroups()).some((name) => schema.pattern!.includes(`(?<${name}>`))
  return hasShortGroupName && release.before(30)
    ? 'error parsing regexp: invalid or unsupported Perl syntax: `(?<`'
    : undefined
}
