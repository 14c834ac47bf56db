// What the page asks of its worker. Each call takes and gives plain data. The package doesn't export this.
import { Engine } from './engine/engine.ts'
import type { Path } from './values/path.ts'
import type { Scenario } from './scenario/scenario.ts'
import { editingCalls } from './workbench/editing-calls.ts'
import { writeInFocus } from './workbench/focus.ts'
import { placeOfField } from './workbench/places.ts'
import { reportOf } from './workbench/report.ts'
import type { Focus, Variation } from './workbench/views.ts'
import type { Spot } from './workbench/light-views.ts'

const engine = new Engine()

type Exact = Required<Focus>

/** Most calls load their code when first made, to keep it from delaying the first verdict. */
export const workbench = {
  report: async (scenario: Scenario, focus: Focus, managedFields: boolean) =>
    reportOf(scenario, await engine.play(scenario), focus, managedFields),

  place: async (scenario: Scenario, focus: Focus, path: Path) =>
    placeOfField(writeInFocus(await engine.play(scenario), focus), scenario.steps[focus.step]!.submitted, path),

  ...editingCalls(engine),

  advice: async (scenario: Scenario, focus: Focus) =>
    (await import('./workbench/advice.ts')).adviceOf(engine, scenario, focus),

  strips: async (scenario: Scenario, focus: Exact) =>
    (await import('./workbench/comparison.ts')).stripsOf(engine, scenario, focus),

  gatesThatMatter: async (scenario: Scenario, focus: Exact) =>
    (await import('./workbench/comparison.ts')).gatesThatMatter(engine, scenario, focus),

  sideBySide: async (scenario: Scenario, focus: Exact, variations: [Variation, Variation], managedFields: boolean) =>
    (await import('./workbench/comparison.ts')).sideBySide(engine, scenario, focus, variations, managedFields),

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
