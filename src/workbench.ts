// What the page asks of its worker. Each call takes and gives plain data. The package doesn't export this.
import { Engine } from './engine/engine.ts'
import type { Scenario } from './scenario/scenario.ts'
import { reportOf } from './workbench/report.ts'
import type { Focus } from './workbench/views.ts'

const engine = new Engine()

/** All but `report` load their code when first asked, to keep it from delaying the first verdict. */
export const workbench = {
  report: async (scenario: Scenario, focus: Focus) => reportOf(await engine.play(scenario), focus),
}

export type Workbench = typeof workbench
