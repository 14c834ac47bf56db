// Which of a schema's formats the server goes by.
import { formatCheck } from '../../checks/formats/index.ts'
import type { Release } from '../../releases/release.ts'
import type { Schema } from './schema.ts'

/** Before 1.36 it knows only the formats of strings, and holds a value of any type against them. */
export function isKnownFormat({ type = 'string', format = '' }: Schema, release: Release): boolean {
  if (format.startsWith('k8s') && release.before(35)) return false
  if (type === 'string' || release.before(36)) return formatCheck(format) !== undefined
  if (type === 'integer') return format === 'int32' || format === 'int64'
  return type === 'number' && (format === 'float' || format === 'double')
}
