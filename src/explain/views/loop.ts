// The Loop view: the shown object as a controller's manifest, in the cluster that the earlier steps left.
import type { Engine } from '../../engine/engine.ts'
import { findLoop } from '../loop/index.ts'
import type { LoopSettings, Reconciliation } from '../loop/settings.ts'
import type { Scenario, Step } from '../../scenario/scenario.ts'
import type { Place } from '../variant.ts'

export async function loopView(
  engine: Engine,
  scenario: Scenario,
  focus: Place,
  settings: LoopSettings,
): Promise<Reconciliation> {
  const { submitted, kubernetes, featureGates } = scenario.steps[focus.step]!
  const { writes } = (await engine.play(scenario))[focus.step]!
  const shown = writes[focus.document]!.source
  const next = writes.find(({ source }) => source.document > shown.document)?.source
  const lines = submitted.split('\n')
  const [head, tail] = [lines.slice(0, next && next.line - 1), next ? ['---', ...lines.slice(next.line - 1)] : []]
  const upgrade: Step[] = kubernetes || featureGates ? [{ verb: 'store', submitted: '', kubernetes, featureGates }] : []
  const steps = [...scenario.steps.slice(0, focus.step), ...upgrade]
  const { compare, write, trustLive, matchBy, rival } = settings
  const found = await findLoop(engine, {
    ...scenario,
    compare,
    write,
    trustLive,
    matchBy,
    rival,
    steps,
    desired: head.join('\n'),
  })
  for (const { change } of found.remedies) change.desired &&= change.desired + tail.join('\n')
  return found
}
