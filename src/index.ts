// The public interface. All that is exported here is promised for good.
import { CheckingEngine } from './engine/checking-engine.ts'
import { Engine } from './engine/engine.ts'
import { hintsFor } from './explain/hints/index.ts'
import type { Loop, Reconciliation } from './explain/loop/settings.ts'
import { outcomeOf, type Outcome } from './explain/outcome.ts'
import { checkScenario } from './scenario/check.ts'
import type { Review, ReviewRequest } from './explain/review/types.ts'
import type { Upgrade, UpgradeRequest } from './explain/upgrade/types.ts'
import type { Scenario } from './scenario/scenario.ts'
import { clone } from './values/json.ts'

export { fromLink, toLink } from './scenario/link.ts'
export type { Action, Hint } from './explain/hints/hint.ts'
export type { Loop, Reconciliation } from './explain/loop/settings.ts'
export type { Outcome } from './explain/outcome.ts'
export type { ObjectEffect } from './explain/effect.ts'
export type { FieldChange, Note, Review, ReviewedObject, ReviewRequest, SourceFile } from './explain/review/types.ts'
export type { Upgrade, UpgradedObject, UpgradeRequest } from './explain/upgrade/types.ts'
export type { Path } from './values/path.ts'
export type { Scenario, Step, Target, Task, Verb } from './scenario/scenario.ts'

const engine = new Engine()
const loopEngine = new CheckingEngine()

/** Plays a scenario. Rejects only if the scenario itself is faulty; a faulty manifest is an outcome. */
export async function run(given: Scenario): Promise<{ outcomes: Outcome[] }> {
  // The caller may change its scenario while this one is being played.
  const scenario = clone(checkScenario(given))
  const outcomes: Outcome[] = []
  for (const playedStep of await engine.play(scenario))
    for (const write of playedStep.writes)
      outcomes.push(outcomeOf(write, await hintsFor(engine, scenario, write, playedStep)))
  return { outcomes }
}

/** Runs a manifest as a controller would, round after round, and says whether it comes to rest. */
export async function reconcile(given: Loop): Promise<Reconciliation> {
  const loop = clone(given)
  const { findLoop } = await import('./explain/loop/index.ts')
  return findLoop(loopEngine, loop)
}

/** What writing the new manifests does to a cluster that holds the old ones. */
export async function review(given: ReviewRequest): Promise<Review> {
  const request = clone(given)
  return (await import('./explain/review/index.ts')).review(request)
}

/** The manifests that fare differently on another release. */
export async function upgrade(given: UpgradeRequest): Promise<Upgrade> {
  const request = clone(given)
  return (await import('./explain/upgrade/index.ts')).upgrade(request)
}
