// Why a write was refused or surprising, and what to do. The rules load only when there is something to explain.
import type { Engine } from '../../engine/engine.ts'
import type { Write } from '../../engine/write.ts'
import type { Scenario } from '../../scenario/scenario.ts'
import { departuresOf } from '../effect.ts'
import type { Hint } from './hint.ts'

export async function hintsFor(_engine: Engine, _scenario: Scenario, write: Write): Promise<Hint[]> {
  return write.accepted ? departuresOf(write).map(({ path, reason }) => ({ path, message: reason })) : []
}
