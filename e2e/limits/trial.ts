// One trial, in a process of its own, whose memory the parent has capped.
import { run } from '../../src/index.ts'
import { DEFAULT_RELEASE } from '../../src/releases/offered.ts'
import { stopwatch } from './stopwatch.ts'
import { TRIALS } from './texts.ts'

const steps = TRIALS[process.argv[2] ?? '']?.steps() ?? []
const elapsed = stopwatch()
const said = await run({ kubernetes: DEFAULT_RELEASE, steps }).then(
  ({ outcomes }) => outcomes.at(-1)?.terminal ?? '',
  (error: Error) => error.message,
)
const megabytes = process.resourceUsage().maxRSS / 1024
console.log(JSON.stringify({ said: said.slice(0, 500), milliseconds: elapsed(), megabytes }))
