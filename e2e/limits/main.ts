// `npm run limits [-- PART_OF_A_NAME]`: tries each limit under a cap on memory and time, and measures how time grows with size.
import { spawnSync } from 'node:child_process'
import path from 'node:path'
import { run, type Step, type Verb } from '../../src/index.ts'
import { DEFAULT_RELEASE } from '../../src/releases/offered.ts'
import { stopwatch } from './stopwatch.ts'
import { longList, render, TRIALS } from './texts.ts'

const MOST_MILLISECONDS = 2000
const MOST_MEGABYTES = 512
/** Ten times the size may take this many times as long. */
const MOST_GROWTH = 20

const isWanted = (name: string): boolean => name.includes(process.argv[2] ?? '')

function report(passes: boolean, name: string, figures: string): void {
  console.log(`${passes ? 'ok    ' : 'FAILED'} ${name.padEnd(40)} ${figures}`)
  if (!passes) process.exitCode = 1
}

function tryLimit(name: string, says: RegExp): void {
  if (!isWanted(name)) return
  const args = [
    ...process.execArgv,
    `--max-old-space-size=${MOST_MEGABYTES}`,
    path.join(import.meta.dirname, 'trial.ts'),
    name,
  ]
  const { status, stdout } = spawnSync(process.execPath, args, { encoding: 'utf8', timeout: 30 * MOST_MILLISECONDS })
  if (status !== 0) return report(false, name, 'ran out of memory or time')
  const { said, milliseconds, megabytes } = JSON.parse(stdout) as {
    said: string
    milliseconds: number
    megabytes: number
  }
  const passes = says.test(said) && milliseconds < MOST_MILLISECONDS && megabytes < MOST_MEGABYTES
  report(
    passes,
    name,
    `${milliseconds.toFixed(0)} ms, ${megabytes.toFixed(0)} MB${says.test(said) ? '' : `, said: ${said}`}`,
  )
}

/** The mean time of the last step, with those before it played already. */
async function timeOf(steps: Step[], repeats: number): Promise<number> {
  const [earlier, last] = [steps.slice(0, -1), steps.at(-1)!]
  await run({ kubernetes: DEFAULT_RELEASE, steps: earlier })
  let total = 0
  for (let repeat = 0; repeat < repeats; repeat++) {
    // The engine would remember the very same text.
    const fresh = { ...last, submitted: `${last.submitted}# ${repeat}\n` }
    const elapsed = stopwatch()
    const { outcomes } = await run({ kubernetes: DEFAULT_RELEASE, steps: [...earlier, fresh] })
    total += elapsed()
    const surprise = outcomes.find(
      ({ code, step }) => step === earlier.length && (last.expect ? code !== last.expect : code < 200 || code > 299),
    )
    if (surprise) throw new Error(surprise.terminal.slice(0, 500))
  }
  return total / repeats
}

let stories = 0

/** The mean time of all the steps, whatever becomes of them. */
async function timeOfAll(steps: Step[], repeats: number): Promise<number> {
  const elapsed = stopwatch()
  for (let repeat = 0; repeat < repeats; repeat++) {
    // The engine would remember the very same texts.
    const mark = `\n# ${stories++}\n`
    await run({
      kubernetes: DEFAULT_RELEASE,
      steps: steps.map((step) => ({ ...step, submitted: step.submitted + mark })),
    })
  }
  return elapsed() / repeats
}

async function measureGrowth(
  name: string,
  size: number,
  stepsFor: (size: number) => Step[],
  time = timeOf,
): Promise<void> {
  if (!isWanted(name)) return
  // Both sizes do the same amount of work in all, so that each bears its share of garbage collection.
  const [small, large] = [await time(stepsFor(size), 20), await time(stepsFor(10 * size), 2)]
  const figures = `${small.toFixed(0)} ms, then ${large.toFixed(0)} ms: ${(large / small).toFixed(1)} times`
  report(large / small < MOST_GROWTH, `${name}, ${size} and ${10 * size}`, figures)
}

function changing(verb: Verb, submitted: string): Step[] {
  if (verb === 'create') return [{ verb, submitted }]
  const first = verb === 'server-side-apply' || verb === 'apply' ? verb : 'create'
  const changed = submitted.replaceAll('value: "', 'value: "v')
  const operation = `- op: replace\n  path: ''\n  value:\n${changed.replace(/^/gm, '    ')}\n`
  return [
    { verb: first, submitted },
    { verb, submitted: verb === 'json-patch' ? operation : changed },
  ]
}

const WHOLE: Verb[] = ['create', 'replace', 'apply', 'server-side-apply']

for (const [name, { says }] of Object.entries(TRIALS)) tryLimit(name, says)
for (const verb of WHOLE) await measureGrowth(`${verb}: objects`, 200, (size) => changing(verb, render(size)))
for (const verb of [...WHOLE, 'strategic-patch', 'merge-patch', 'json-patch'] satisfies Verb[])
  await measureGrowth(`${verb}: env`, 500, (size) => changing(verb, longList(size)))
await measureGrowth('conflicts: env', 500, (size) =>
  changing('server-side-apply', longList(size)).map((step, at) => ({
    ...step,
    fieldManager: `manager-${at}`,
    ...(at > 0 && { expect: 409 }),
  })),
)

/** Each step is a server-side apply by a new manager. */
const rivalSteps = (size: number, force: boolean): Step[] =>
  Array.from({ length: size }, (_, index) => ({
    verb: 'server-side-apply',
    fieldManager: `manager-${index}`,
    force,
    submitted: `{apiVersion: v1, kind: ConfigMap, metadata: {name: a}, data: {a: v${index}}}`,
  }))

function sameNodePort(size: number): Step[] {
  const services = Array.from(
    { length: size },
    (_, index) =>
      `---\n{apiVersion: v1, kind: Service, metadata: {name: s${index}}, spec: {type: NodePort, ports: [{port: 80, nodePort: 30080}]}}\n`,
  )
  return [{ verb: 'create', submitted: `# Services\n${services.join('')}` }]
}

/** Each step is an update of a key of its own, by a new manager. */
const newManagers = (size: number): Step[] => [
  { verb: 'create', submitted: '{apiVersion: v1, kind: ConfigMap, metadata: {name: a}}' },
  ...rivalSteps(size - 1, false).map(({ fieldManager }, index): Step => ({
    verb: 'merge-patch',
    fieldManager,
    submitted: `data: {k${index % 20}: v${index}}`,
  })),
]

await measureGrowth('refused steps', 100, (size) => rivalSteps(size, false), timeOfAll)
await measureGrowth('a new applier at each step', 100, (size) => rivalSteps(size, true), timeOfAll)
await measureGrowth('a new updater at each step', 100, newManagers, timeOfAll)
await measureGrowth('ports already allocated', 100, sameNodePort, timeOfAll)
