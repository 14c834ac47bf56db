// What the Policies view asks of the worker. Its code loads when the view is first opened.
import type { Engine } from '../engine/engine.ts'
import type { Scenario } from '../scenario/scenario.ts'
import { stepAt, writeInFocus } from './focus.ts'
import type { Focus } from './views.ts'

export type { ExpressionView, PolicyOutcome, PolicyView, RunView } from '../explain/views/policies.ts'

export const policyCalls = (engine: Engine) => ({
  async policies(scenario: Scenario, focus: Focus) {
    const [{ policiesView }, played] = await Promise.all([
      import('../explain/views/policies.ts'),
      engine.play(scenario),
    ])
    return policiesView(scenario, stepAt(played, focus.step), writeInFocus(played, focus))
  },
})
