// Makes cases by mutating valid manifests. The same order gives the same cases.
import type { ClusterSettings } from '../cluster/cluster.ts'
import type { Case } from '../judge/case-files.ts'
import { weightOf, type Catalogue } from './catalogue.ts'
import { FLOWS } from './flows.ts'
import { Random } from './random.ts'
import { isStable } from './stability.ts'

export interface Order {
  seed: number
  kinds: string[]
  /** Keys of FLOWS. */
  flows: string[]
  settings: ClusterSettings
}

/** Has no end: take as many as are needed. */
export function* generate(catalogue: Catalogue, { seed, kinds, flows, settings }: Order): Generator<Case, never> {
  const flowsOf = (kind: string): string[] => flows.filter((flow) => FLOWS[flow]!.kinds?.includes(kind) ?? true)
  const served = kinds.filter((kind) => catalogue.kinds.has(kind) && flowsOf(kind).length > 0)
  if (served.length === 0) throw new Error(`On Kubernetes ${settings.kubernetes}, these flows fit none of these kinds.`)
  const tried = new Map<string, number>()
  for (let index = 0; ; index++) {
    const random = new Random(`${seed}/${index}`)
    const kind = random.weighted(served, weightOf)!
    const base = random.pick(random.weighted(catalogue.kinds.get(kind)!, (_, at) => (at === 0 ? 1 : 3))!)
    const flow = random.pick(flowsOf(kind))
    const context = { random, kind, tried, examples: catalogue.examples, topic: `${kind} ${flow}` }
    const { notes, steps } = FLOWS[flow]!.tell(base, context)
    if (steps.every((step) => isStable(step, base.shape)))
      yield {
        id: `${kind}/${seed}-${index}`,
        about: notes.join('; ') || 'a base as it is',
        scenario: { ...settings, steps },
      }
  }
}
