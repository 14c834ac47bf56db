// The built library, timed from outside.
import { pathToFileURL } from 'node:url'
import type { Scenario } from '../../src/index.ts'
import { millisecondsOf } from './timing.ts'

const { run } = (await import(pathToFileURL('dist/lib/index.js').href)) as typeof import('../../src/index.ts')

export async function timeEngine(scenario: Scenario): Promise<number> {
  let code = 0
  const time = await millisecondsOf(async () => (code = (await run(scenario)).outcomes.at(-1)?.code ?? 0))
  if (code < 200 || code >= 300) throw new Error(`the engine answered ${code}`)
  return time
}
