// The full reader's help to usual.ts, for one value that isn't in the usual style.
import type { Json } from '../values/json.ts'
import { construct } from './construct.ts'
import type { Budget } from './limits.ts'
import { parseAsKubectl } from './syntax.ts'

/** The value of a text that is one entry of a mapping or one item of a list. Nothing for any other text. */
export function readEntry(text: string, budget: Budget, depth: number): Json | undefined {
  const { kind, children } = parseAsKubectl(text)
  const node = children.length === (kind === 'mapping' ? 2 : 1) ? children.at(-1) : undefined
  if (!node) return undefined
  const { value, repeatsKeys } = construct(node, budget, depth)
  return repeatsKeys ? undefined : value
}
