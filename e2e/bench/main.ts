// npm run bench [-- --chart FOLDER --policies FILE]: the built library and page beside a real server, in one run. docs/speed.md has the method.
import type { AddressInfo } from 'node:net'
import { parseArgs } from 'node:util'
import { listen } from '../../src/cli/serve.ts'
import { install } from '../parity/cluster/binaries.ts'
import { Cluster } from '../parity/cluster/cluster.ts'
import { raceChart } from './chart.ts'
import { openCold, type } from './page.ts'
import { timeUnderPolicies } from './policies.ts'
import { median, percentile, type Race } from './timing.ts'
import { raceEarlyCreate, raceWrites, timeSwitches } from './writes.ts'

const KUBERNETES = '1.34'
const COLD_ROUNDS = 7

const { values: given } = parseArgs({ options: { chart: { type: 'string' }, policies: { type: 'string' } } })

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
const inRender = await type(origin, 59)
site.close()

const cluster = await Cluster.start({ kubernetes: KUBERNETES })
const early = await raceEarlyCreate(cluster)
const writes = await raceWrites(cluster)
const chart = await raceChart(cluster, KUBERNETES, given.chart)
cluster.stop()
const underPolicies = await timeUnderPolicies(KUBERNETES, given.policies)
const switches = await timeSwitches()
const start = median(starts.map(({ ready }) => ready))
const firstResponse = median(starts.map(({ responding }) => responding))
const opening = median(opens.map(({ milliseconds }) => milliseconds))
const races: Race[] = [
  chart.race,
  early,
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
const slowInRender = percentile(inRender.times, 0.95)
row('Work', 'Measured', 'Goal')
row('---', '---', '---')
row(
  'A keystroke until its result is painted',
  `median ${time(median(times))}, 95% within ${time(slow)}`,
  `40 ms: ${verdict(slow <= 40)}`,
)
row(
  'The same in one object of a render of 60',
  `median ${time(median(inRender.times))}, 95% within ${time(slowInRender)}`,
  `twice that: ${verdict(slowInRender <= 2 * slow)}`,
)
row('Main-thread tasks of over 50 ms while typing', `${longTasks.length}`, `0: ${verdict(longTasks.length === 0)}`)
row('Gzipped bytes before the first verdict', `${Math.round(bytes / 1000)} kB`, `200 kB: ${verdict(bytes < 200_000)}`)
row(
  "The command's memory on the chart",
  `${Math.round(chart.megabytes)} MB`,
  `400 MB: ${verdict(chart.megabytes < 400)}`,
)
row(
  `A Deployment's create under 30 ${given.policies ? 'published' : 'made-up'} policies`,
  time(underPolicies),
  `10 ms: ${verdict(underPolicies < 10)}`,
)
