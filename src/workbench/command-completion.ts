// Completion in a command line, from the cluster as it is before the step.
import { complete, type Completion } from '../clients/kubectl/commands/completion.ts'
import type { Engine } from '../engine/engine.ts'
import type { Scenario } from '../scenario/scenario.ts'
import { serverOf } from '../server/handle.ts'

export type { Completion as CommandCompletion }

export async function completeCommand(
  engine: Engine,
  scenario: Scenario,
  stepIndex: number,
  text: string,
  offset: number,
): Promise<Completion> {
  const earlier = await engine.play({ ...scenario, steps: scenario.steps.slice(0, stepIndex) })
  const { cluster } = earlier.at(-1) ?? (await engine.start(scenario))
  return complete(serverOf(cluster.fork()), text, offset, scenario.steps[stepIndex]?.namespace)
}
