// npm run bench: the built library and page beside a real server, in one run. docs/speed.md has the method.
import type { AddressInfo } from 'node:net'
import { listen } from '../../src/cli/serve.ts'
import { install } from '../parity/cluster/binaries.ts'
import { Cluster } from '../parity/cluster/cluster.ts'
import { openCold, type } from './page.ts'
import { median, percentile, type Race } from './timing.ts'
import { raceWrites, timeSwitches } from './writes.ts'

const KUBERNETES = '1.34'
const COLD_ROUNDS = 7

const time = (milliseconds: number): string => `${Number(milliseconds.toPrecision(3)).toLocaleString('en')} ms`
const verdict = (isMet: boolean): string => (isMet ? 'met' : '**missed**')
const row = (...cells: string[]): void => console.log(`| ${cells.join(' | ')} |`)

install(KUBERNETES)
const site = await listen('dist/page', 0)
const origin = `http://127.0.0.1:${(site.address() as AddressInfo).port}/`
const starts: Cluster['startUp'][] = []
const opens: Awaited<ReturnType<typeof openCold>>[] = []
for (let round = 1; round <= COLD_ROUNDS; round++) {
  const started = await Cluster.start({ kubernetes: KUBERNETES })
  started.stop()
  starts.push(started.startUp)
  opens.push(await openCold(origin, round))
}
const { times, longTasks } = await type(origin)
site.close()

const cluster = await Cluster.start({ kubernetes: KUBERNETES })
const writes = await raceWrites(cluster).finally(() => cluster.stop())
const switches = await timeSwitches()
const start = median(starts.map(({ ready }) => ready))
const firstResponse = median(starts.map(({ responding }) => responding))
const opening = median(opens.map(({ milliseconds }) => milliseconds))
const races: Race[] = [
  ...writes,
  { work: 'Opening a link, against starting the server', ours: opening, theirs: start, goal: 5 },
  { work: 'Opening a link, against its first response, ready or not', ours: opening, theirs: firstResponse },
  { work: 'Switching a gate, against restarting it', ours: switches.gate, theirs: start, goal: 100 },
  { work: 'Switching the release, against restarting it', ours: switches.release, theirs: start, goal: 100 },
]

row('Work', 'kube-whatif', 'The real thing', 'Times faster', 'Goal')
row('---', '---', '---', '---', '---')
for (const { work, ours, theirs, goal } of races)
  row(
    work,
    time(ours),
    time(theirs),
    Number((theirs / ours).toPrecision(2)).toLocaleString('en'),
    goal === undefined ? 'none' : `${goal}: ${verdict(theirs / ours >= goal)}`,
  )
console.log()
const [slow, bytes] = [percentile(times, 0.95), median(opens.map((open) => open.bytes))]
row('On the page', 'Measured', 'Goal')
row('---', '---', '---')
row(
  'A keystroke until its result is painted',
  `median ${time(median(times))}, 95% within ${time(slow)}`,
  `50 ms: ${verdict(slow <= 50)}`,
)
row('Main-thread tasks of over 50 ms while typing', `${longTasks.length}`, `0: ${verdict(longTasks.length === 0)}`)
row('Gzipped bytes before the first verdict', `${Math.round(bytes / 1000)} kB`, `250 kB: ${verdict(bytes < 250_000)}`)
