// The Loop view: the shown object as a controller's manifest, in the cluster that the earlier steps left.
import { readManifests } from '../../clients/kubectl/manifests.ts'
import type { Engine } from '../../engine/engine.ts'
import type { Write } from '../../engine/write.ts'
import { VERB_TABLE, type Scenario, type Step } from '../../scenario/scenario.ts'
import { equal } from '../../values/json.ts'
import { findLoop } from '../loop/index.ts'
import type { LoopSettings, Reconciliation } from '../loop/settings.ts'

export type LoopView =
  /** Why the step is nothing that a controller could hold as its manifest. */
  | { unfit: string }
  /** `refusedWith` is the code of the step's own write, if that is refused. 0 means that it was never sent. */
  | { found: Reconciliation; refusedWith?: number }

function unfitness({ verb, subresource }: Step, { prunedFrom }: Write): string | undefined {
  const { takes, options } = VERB_TABLE[verb]
  if (takes !== 'manifest') return `A ${takes} isn't one.`
  if (verb === 'delete') return 'This step deletes its object.'
  if (prunedFrom) return 'This object is removed, as the text no longer has it.'
  if (subresource && options.includes('subresource')) return `This step writes only the subresource ${subresource}.`
  return undefined
}

/** The write's place among the objects of the text. A client may skip some, as Helm does its hooks. */
function indexInText({ submitted }: Step, { source }: Write): number {
  const entries = readManifests({ verb: 'create', submitted, separately: true, validate: 'ignore' })
  const index = entries.findIndex(
    (entry) => entry.source.document === source.document && equal(entry.source.path, source.path),
  )
  return Math.max(0, index)
}

export async function loopView(
  engine: Engine,
  scenario: Scenario,
  focus: { step: number; document: number },
  { compare, write, trustLive, matchBy, rival }: LoopSettings,
): Promise<LoopView> {
  const step = scenario.steps[focus.step]
  const shown = (await engine.play(scenario))[focus.step]?.writes[focus.document]
  if (!step || !shown) return { unfit: 'No object is picked.' }
  const unfit = unfitness(step, shown)
  if (unfit) return { unfit }

  const { submitted, kubernetes, featureGates, namespace, as, asGroups } = step
  const upgrade: Step[] = kubernetes || featureGates ? [{ verb: 'store', submitted: '', kubernetes, featureGates }] : []
  const found = await findLoop(engine, {
    ...scenario,
    steps: [...scenario.steps.slice(0, focus.step), ...upgrade],
    desired: submitted,
    managed: indexInText(step, shown),
    namespace,
    as,
    asGroups,
    compare,
    write,
    trustLive,
    matchBy,
    rival,
  })
  return shown.accepted ? { found } : { found, refusedWith: shown.code }
}
