// Why a write was refused or surprising, and what to do. A rule's code loads only once its precondition holds.
import type { Engine, PlayedStep } from '../../engine/engine.ts'
import type { Write } from '../../engine/write.ts'
import type { Scenario } from '../../scenario/scenario.ts'
import { once } from '../../values/once.ts'
import { concernsPolicies, factsOf, type Facts } from './facts.ts'
import type { Hint } from './hint.ts'
import { ANY_WRITE_RULES } from './lists/any-write.ts'

const loadRules = once(() => import('./explain-write.ts'))

/** A plain create meets no precondition, and an object that was only pasted or read is no write. */
function hasRules(facts: Facts): boolean {
  const { accepted, existing, sent, threeWay } = facts.write
  if (!accepted) return true
  if (sent.length === 0 && !threeWay) return false
  return existing !== null || concernsPolicies(facts) || ANY_WRITE_RULES.some((rule) => rule.applies(facts))
}

async function workOut(engine: Engine, scenario: Scenario, write: Write, played?: PlayedStep): Promise<Hint[]> {
  const playedStep = played ?? (await engine.play(scenario))[write.step]
  const step = scenario.steps[write.step]
  const facts = step && playedStep && factsOf(write, step, playedStep)
  if (!facts || !hasRules(facts)) return []
  const { explainWrite } = await loadRules()
  return explainWrite(engine, scenario, facts)
}

/** The engine hands out the same write for as long as the steps up to it stay the same. */
const known = new WeakMap<Write, Hint[]>()

/** Shared between calls, so never to be changed. `played` is the state after the write's step, if the caller has it. */
export async function hintsFor(engine: Engine, scenario: Scenario, write: Write, played?: PlayedStep): Promise<Hint[]> {
  const hints = known.get(write) ?? (await workOut(engine, scenario, write, played))
  known.set(write, hints)
  return hints
}
