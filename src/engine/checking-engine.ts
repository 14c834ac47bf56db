// For scenarios that are put together from a caller's options. The page checks each one as it comes in, so its worker
// goes without this code.
import { checkScenario } from '../scenario/check.ts'
import type { Scenario } from '../scenario/scenario.ts'
import { Engine, type PlayedStep } from './engine.ts'

/** Also rejects with a ScenarioError where a scenario's form is faulty. */
export class CheckingEngine extends Engine {
  override async play(scenario: Scenario, isTrial?: boolean): Promise<PlayedStep[]> {
    return super.play(checkScenario(scenario), isTrial)
  }

  override async start(scenario: Scenario): Promise<PlayedStep> {
    return super.start(checkScenario(scenario))
  }
}
