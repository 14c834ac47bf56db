// What an exercise asks of the worker. CEL loads with the first step that has checks.
import type { Engine } from '../engine/engine.ts'
import type { Scenario } from '../scenario/scenario.ts'
import { stepAt } from './focus.ts'
import type { Focus } from './views.ts'

export const taskCalls = (engine: Engine) => ({
  /** A step's `assert`, held against its last outcome. */
  assertions: async (scenario: Scenario, { step }: Focus) => {
    const { checkAssertions } = await import('../explain/assertions.ts')
    const { writes } = stepAt(await engine.play(scenario), step)
    const last = writes.at(-1)
    return last ? checkAssertions(stepAt(scenario.steps, step).assert ?? [], last) : []
  },
})
