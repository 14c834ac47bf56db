// A schema's patterns run in RE2, as on the server, so none can take more than linear time.
import { RE2JS } from 're2js'
import type { Schema } from './schema.ts'

const compiled = new WeakMap<Schema, RE2JS | Error>()

/** The schema's pattern, or why it is none. */
export function patternOf(schema: Schema): RE2JS | Error {
  let pattern = compiled.get(schema)
  if (!pattern) {
    try {
      pattern = RE2JS.compile(schema.pattern ?? '')
    } catch (error) {
      pattern = error as Error
    }
    compiled.set(schema, pattern)
  }
  return pattern
}
