import type { Path } from '../../values/path.ts'
import { keyName, layoutOf, rangeOf } from '../../yaml/locate.ts'
import type { Node } from '../../yaml/tree.ts'
import { code } from '../words.ts'
import { hint } from './advice.ts'
import type { Hint } from './hint.ts'
import { documentsOf, type Situation } from './situation.ts'

const MOST_HINTS = 3

/** kubectl takes the last of two equal keys and says nothing, so the server never learns of the first. */
export function repeatedKeyHints({ step, write: { source } }: Situation): Hint[] {
  const part = source.repeatsKeys && documentsOf(step.submitted)[source.document]?.part
  const layout = part && layoutOf(part)
  if (!layout) return []
  const hints: Hint[] = []
  const visit = ({ kind, children }: Node, path: Path): void => {
    if (kind === 'sequence') children.forEach((item, at) => visit(item, [...path, at]))
    const seen = new Map<string, Node>()
    for (let at = 0; kind === 'mapping' && at < children.length && hints.length < MOST_HINTS; at += 2) {
      const name = keyName(children[at]!)
      const earlier = seen.get(name)
      if (earlier && name !== '<<')
        hints.push(
          hint(
            [...path, name],
            [
              `${code(name)} is written twice. kubectl takes the last without a word, and all of the one on line ${rangeOf(layout, earlier).start.line} is lost.`,
            ],
          ),
        )
      seen.set(name, children[at]!)
      visit(children[at + 1]!, [...path, name])
    }
  }
  visit(layout.root, [])
  return hints
}
