// The public interface. All that is exported here is promised for good.
import { Engine } from './engine/engine.ts'
import { hintsFor } from './explain/hints/index.ts'
import type { Loop, Reconciliation } from './explain/loop/settings.ts'
import { outcomeOf, type Outcome } from './explain/outcome.ts'
import type { Scenario } from './scenario/scenario.ts'

export { fromLink, toLink } from './scenario/link.ts'
export type { Action, Hint } from './explain/hints/hint.ts'
export type { Loop, Reconciliation } from './explain/loop/settings.ts'
export type { Outcome } from './explain/outcome.ts'
export type { Path } from './field/path.ts'
export type { Scenario, Step, Target, Verb } from './scenario/scenario.ts'

const engine = new Engine()

/** Plays a scenario. Rejects only if the scenario itself is faulty; a faulty manifest is an outcome. */
export async function run(scenario: Scenario): Promise<{ outcomes: Outcome[] }> {
  const outcomes: Outcome[] = []
  for (const moment of await engine.play(scenario))
    for (const write of moment.writes) outcomes.push(outcomeOf(write, await hintsFor(engine, scenario, write, moment)))
  return { outcomes }
}

/** Runs a manifest as a controller would, round after round, and says whether it comes to rest. */
export async function reconcile(loop: Loop): Promise<Reconciliation> {
  const { findLoop } = await import('./explain/loop/index.ts')
  return findLoop(engine, loop)
}
