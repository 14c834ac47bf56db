// kubectl takes the last of two equal keys and says nothing, so the server never learns of the first.
import type { Path } from '../../../values/path.ts'
import { keyName, layoutOf, rangeOf } from '../../../yaml/locate.ts'
import type { Node } from '../../../yaml/tree.ts'
import { code } from '../../words.ts'
import { hint, isByKubectl } from '../advice.ts'
import type { Hint } from '../hint.ts'
import type { Situation } from '../situation.ts'

const MOST_HINTS = 3

export function explainRepeatedKeys(situation: Situation): Hint[] {
  const layout = situation.document && layoutOf(situation.document.part)
  if (!layout) return []
  const taker = isByKubectl(situation) ? 'kubectl takes the last without a word' : 'The last is taken'
  const hints: Hint[] = []
  const visit = ({ kind, children }: Node, path: Path): void => {
    if (kind === 'sequence') children.forEach((item, at) => visit(item, [...path, at]))
    const seen = new Map<string, Node>()
    for (let at = 0; kind === 'mapping' && hints.length < MOST_HINTS; at += 2) {
      const [key, value] = children.slice(at, at + 2)
      if (!key || !value) break
      const name = keyName(key)
      const earlier = seen.get(name)
      if (earlier && name !== '<<') {
        const { line } = rangeOf(layout, earlier).start
        const text = `${code(name)} is written twice. ${taker}, and all of the one on line ${line} is lost.`
        hints.push(hint([...path, name], [text]))
      }
      seen.set(name, key)
      visit(value, [...path, name])
    }
  }
  visit(layout.root, [])
  return hints
}
