// CEL and RE2 are two thirds of the code that a CRD can need, so each is loaded only for a CRD that uses it.
import type { Json } from '../../values/json.ts'
import { RULES } from './schema.ts'

export interface Evaluators {
  rules?: typeof import('./cel/index.ts')
  patterns?: typeof import('../../checks/pattern/index.ts')
}

/** In a key, or at the end of a text such as a JSON patch's path. */
function mentions(value: Json | undefined, keyword: string): boolean {
  if (typeof value === 'string') return value.endsWith(keyword)
  if (typeof value !== 'object' || value === null) return false
  if (Array.isArray(value)) return value.some((item) => mentions(item, keyword))
  for (const key in value) if (key === keyword || mentions(value[key], keyword)) return true
  return false
}

/** Takes CRDs, parts of them, and patches to them. */
export async function loadEvaluators(...sources: Json[]): Promise<Evaluators> {
  const [rules, patterns] = await Promise.all([
    mentions(sources, RULES) ? import('./cel/index.ts') : undefined,
    mentions(sources, 'pattern') ? import('../../checks/pattern/index.ts') : undefined,
  ])
  return { rules, patterns }
}
