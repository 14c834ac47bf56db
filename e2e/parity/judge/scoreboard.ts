// Judges cases, and counts the verdicts by kind and release.
import { compareText } from '../../../src/values/json.ts'
import type { RecordedCase } from './case-files.ts'
import { judge, type Verdict } from './compare.ts'

const ALL = 'All'

interface Tally {
  cases: number
  same: number
  wrong: number
  caveats: number
}

const count = (value: number): string => value.toLocaleString('en-US')
// Rounded down, so that 100% means all.
const share = ({ same, cases }: Tally): string => `${(Math.floor((10_000 * same) / cases) / 100).toFixed(2)}%`

function markdownTable(rows: string[][]): string {
  const widths = rows[0]!.map((_, column) => Math.max(3, ...rows.map((row) => row[column]!.length)))
  const line = (cells: string[]): string =>
    `| ${cells.map((cell, column) => (column ? cell.padStart(widths[column]!) : cell.padEnd(widths[0]!))).join(' | ')} |`
  const rule = widths.map((width, column) => (column ? ':'.padStart(width, '-') : '-'.repeat(width)))
  return rows.toSpliced(1, 0, rule).map(line).join('\n')
}

/** An engine that throws has given a wrong verdict. */
const verdictOf = (recorded: RecordedCase): Promise<Verdict> =>
  judge(recorded).catch((error: Error) => ({
    differences: [`the engine threw ${error.stack?.split('\n', 3).join(' ')}`],
    isWrong: true,
    hasCaveat: false,
  }))

export class Scoreboard {
  /** By release, then by the first part of a case's id, which for a generated case is its kind. */
  readonly #tallies = new Map<string, Map<string, Tally>>()
  #differing = 0

  /** It prints the differences of the first `toShow` cases that have any. */
  constructor(readonly toShow: number) {}

  get isClean(): boolean {
    return this.#differing === 0 && this.#tallies.size > 0
  }

  async add(recorded: RecordedCase): Promise<void> {
    const { id, about, scenario } = recorded
    const { differences, isWrong, hasCaveat } = await verdictOf(recorded)
    const groups = this.#tallies.get(scenario.kubernetes) ?? new Map<string, Tally>()
    this.#tallies.set(scenario.kubernetes, groups)
    for (const group of [id.split('/')[0]!, ALL]) {
      const tally = groups.get(group) ?? { cases: 0, same: 0, wrong: 0, caveats: 0 }
      groups.set(group, tally)
      tally.cases++
      if (differences.length === 0) tally.same++
      if (isWrong) tally.wrong++
      if (hasCaveat) tally.caveats++
    }
    if (differences.length > 0 && this.#differing++ < this.toShow)
      console.log([about ? `${id} (${about})` : id, ...differences.slice(0, 6)].join('\n    '))
  }

  /** In Markdown: the kinds with a column for each release, then the totals of each release. */
  get tables(): string {
    const releases = [...this.#tallies].sort(([one], [other]) => compareText(other, one))
    const groups = new Set(releases.flatMap(([, tallies]) => [...tallies.keys()]).filter((group) => group !== ALL))
    const cell = (tally: Tally | undefined): string => {
      if (!tally) return ''
      const notes = [tally.wrong && `${tally.wrong} wrong`, tally.caveats && `${tally.caveats} with a caveat`].filter(
        Boolean,
      )
      return `${notes.length > 0 ? `(${notes.join(', ')}) ` : ''}${count(tally.same)} / ${count(tally.cases)}`
    }
    const byKind = [
      ['Kind', ...releases.map(([release]) => `The same on ${release}`)],
      ...[...groups].sort().map((group) => [group, ...releases.map(([, tallies]) => cell(tallies.get(group)))]),
    ]
    const byRelease = [
      ['Release', 'Cases', 'The same', 'Share', 'Wrong verdicts', 'With a caveat'],
      ...releases.map(([release, tallies]) => {
        const all = tallies.get(ALL)!
        return [release, count(all.cases), count(all.same), share(all), count(all.wrong), count(all.caveats)]
      }),
    ]
    return `${markdownTable(byKind)}\n\n${markdownTable(byRelease)}`
  }
}
