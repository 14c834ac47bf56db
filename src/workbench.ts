// What the page asks of its worker. Each call takes and gives plain data. The package doesn't export this.
import { Engine } from './engine/engine.ts'
import type { Scenario } from './scenario/scenario.ts'
import { editingCalls } from './workbench/editing-calls.ts'
import { writeInFocus } from './workbench/focus.ts'
import type { Spot } from './workbench/light-views.ts'
import { policyCalls } from './workbench/policy-calls.ts'
import { resultCalls } from './workbench/result-calls.ts'
import { taskCalls } from './workbench/task-calls.ts'
import type { Focus } from './workbench/views.ts'

const engine = new Engine()

/** Most calls load their code when first made, to keep it from delaying the first verdict. */
export const workbench = {
  ...resultCalls(engine),
  ...editingCalls(engine),
  ...policyCalls(engine),
  ...taskCalls(engine),

  trace: async (scenario: Scenario, focus: Focus) =>
    (await import('./explain/views/trace.ts')).traceView(writeInFocus(await engine.play(scenario), focus)),

  request: async (scenario: Scenario, focus: Focus) =>
    (await import('./explain/views/request.ts')).requestView(writeInFocus(await engine.play(scenario), focus)),

  owners: async (scenario: Scenario, focus: Focus) =>
    (await import('./explain/views/owners.ts')).ownersView(writeInFocus(await engine.play(scenario), focus)),

  completions: async (scenario: Scenario, spot: Spot) =>
    (await import('./explain/assist/index.ts')).completions(engine, scenario, spot),

  hover: async (scenario: Scenario, spot: Spot) =>
    (await import('./explain/assist/index.ts')).hover(engine, scenario, spot),
}

export type Workbench = typeof workbench
