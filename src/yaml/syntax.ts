import { ReadError } from './limits.ts'
import { parse, type Node } from './tree.ts'

/** Throws a ReadError in kubectl's words. */
export function parseAsKubectl(text: string): Node {
  const { root, failure } = parse(text)
  if (root) return root
  throw new ReadError(`yaml: ${failure!.reason}`, failure!.offset)
}
