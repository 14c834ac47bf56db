/** Insertions, deletions, substitutions and swaps of neighbours. */
function distance(one: string, other: string): number {
  let [older, last]: number[][] = [[], Array.from({ length: other.length + 1 }, (_, at) => at)]
  for (let row = 1; row <= one.length; row++) {
    const next = [row]
    for (let at = 1; at <= other.length; at++) {
      const isSwap = row > 1 && at > 1 && one[row - 1] === other[at - 2] && one[row - 2] === other[at - 1]
      next[at] = Math.min(
        last![at]! + 1,
        next[at - 1]! + 1,
        last![at - 1]! + Number(one[row - 1] !== other[at - 1]),
        isSwap ? older![at - 2]! + 1 : Infinity,
      )
    }
    ;[older, last] = [last, next]
  }
  return last![other.length]!
}

const plain = (word: string): string => word.toLowerCase().replace(/[-_ ]/g, '')

/** The name that a word is most likely a slip for, if any is close. */
export function nearest(word: string, names: Iterable<string>): string | undefined {
  const typed = plain(word)
  let [best, least]: [string | undefined, number] = [undefined, Math.min(Math.floor(typed.length / 4), 3) + 1]
  for (const name of names) {
    if (name === word || Math.abs(plain(name).length - typed.length) >= least) continue
    const cost = distance(typed, plain(name))
    if (cost < least) [best, least] = [name, cost]
  }
  return best
}
