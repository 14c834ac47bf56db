// CEL and RE2 are two thirds of the code that a CRD can need, so each is loaded only for a CRD that uses it.
import { isObject, type Json } from '../../values/json.ts'
import { RULES } from './schema.ts'

export interface Evaluators {
  rules?: typeof import('./cel/index.ts')
  patterns?: typeof import('../../checks/pattern/index.ts')
}

interface Mentions {
  rules: boolean
  patterns: boolean
}

/** In a key, or at the end of a text such as a JSON patch's path. */
function findMentions(value: Json | undefined, found: Mentions): void {
  if (typeof value === 'string') {
    found.rules ||= value.endsWith(RULES)
    found.patterns ||= value.endsWith('pattern')
  } else if (Array.isArray(value)) for (const item of value) findMentions(item, found)
  else if (isObject(value))
    for (const key in value) {
      found.rules ||= key === RULES
      found.patterns ||= key === 'pattern'
      findMentions(value[key], found)
    }
}

/** Takes CRDs, parts of them, and patches to them. */
export async function loadEvaluators(...sources: Json[]): Promise<Evaluators> {
  const found = { rules: false, patterns: false }
  findMentions(sources, found)
  const [rules, patterns] = await Promise.all([
    found.rules ? import('./cel/index.ts') : undefined,
    found.patterns ? import('../../checks/pattern/index.ts') : undefined,
  ])
  return { rules, patterns }
}
