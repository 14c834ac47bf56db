// The shortest edit between two texts, line by line (Myers, 1986).

export interface DiffLine {
  change: 'same' | 'added' | 'removed'
  text: string
  /** Its line number in each text that has it, counted from 1. */
  before?: number
  after?: number
}

/** Texts that differ in more lines are shown as replaced, which bounds time and memory. */
const MOST_EDITS = 1500

const linesOf = (text: string): string[] => (text === '' ? [] : text.replace(/\n$/, '').split('\n'))

/** For each number of edits, how far into the first text each diagonal gets. Diagonal `k` is at `k + edits`. */
type Frontiers = Int32Array[]

function isInsertion(frontiers: Frontiers, edits: number, k: number): boolean {
  const last = frontiers[edits - 1]!
  return k === -edits || (k !== edits && last[k + edits - 2]! < last[k + edits]!)
}

/** Where the run of equal lines starts that follows the last edit on a diagonal. */
function runStart(frontiers: Frontiers, edits: number, k: number): number {
  if (edits === 0) return 0
  const last = frontiers[edits - 1]!
  return isInsertion(frontiers, edits, k) ? last[k + edits]! : last[k + edits - 2]! + 1
}

function search(one: string[], other: string[]): Frontiers | undefined {
  const frontiers: Frontiers = []
  for (let edits = 0; edits <= MOST_EDITS; edits++) {
    frontiers.push(new Int32Array(2 * edits + 1))
    for (let k = -edits; k <= edits; k += 2) {
      let x = runStart(frontiers, edits, k)
      while (x < one.length && one[x] === other[x - k]) x++
      frontiers[edits]![k + edits] = x
      if (x === one.length && x - k === other.length) return frontiers
    }
  }
  return undefined
}

export function lineDiff(before: string, after: string): DiffLine[] {
  const [one, other] = [linesOf(before), linesOf(after)]
  const removed = (x: number): DiffLine => ({ change: 'removed', text: one[x]!, before: x + 1 })
  const added = (y: number): DiffLine => ({ change: 'added', text: other[y]!, after: y + 1 })
  const frontiers = search(one, other)
  if (!frontiers) return [...one.map((_, x) => removed(x)), ...other.map((_, y) => added(y))]
  const lines: DiffLine[] = []
  for (let edits = frontiers.length - 1, k = one.length - other.length; edits >= 0; edits--) {
    const start = runStart(frontiers, edits, k)
    for (let x = frontiers[edits]![k + edits]!; x > start; x--)
      lines.push({ change: 'same', text: one[x - 1]!, before: x, after: x - k })
    if (edits === 0) break
    const inserts = isInsertion(frontiers, edits, k)
    lines.push(inserts ? added(start - k - 1) : removed(start - 1))
    k += inserts ? 1 : -1
  }
  return lines.reverse()
}
