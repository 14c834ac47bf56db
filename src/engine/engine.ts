// Plays a scenario's steps, and keeps what it can reuse: loaded kinds, and the cluster after each step.
import { Catalog } from '../kinds/catalog.ts'
import { perform } from '../clients/perform.ts'
import { offeredRelease } from '../releases/offered.ts'
import { gateProblem, Release } from '../releases/release.ts'
import { checkScenario } from '../scenario/check.ts'
import type { Scenario, Step, Target } from '../scenario/scenario.ts'
import { Cluster } from '../server/cluster.ts'
import { serverOf } from '../server/handle.ts'
import { targetOf, writeOf, type Write } from './write.ts'

/** The state after some steps. Its cluster is only ever forked or read. */
export interface PlayedStep {
  cluster: Cluster
  /** The writes of the step that led here. */
  writes: Write[]
  lastWritten?: Target
}

interface Remembered {
  before: PlayedStep | undefined
  options: string
  text: string
  playedStep: PlayedStep
}

const MINUTE = 60_000
const REMEMBERED_STEPS = 96
/** Of one step. Each keystroke makes a text that is hardly ever asked for again. */
const REMEMBERED_TEXTS = 4

/** An upgrade sets aside the earlier gates that its release wouldn't take. */
function releaseAt({ kubernetes, featureGates }: Step, earlier: Release): Release {
  if (kubernetes === undefined && featureGates === undefined) return earlier
  const name = offeredRelease(kubernetes ?? earlier.name).name
  const { minor } = new Release(name)
  const kept = Object.entries(earlier.gates).filter(([gate, value]) => !gateProblem(gate, value, minor))
  return new Release(name, { ...Object.fromEntries(kept), ...featureGates }, earlier.runtimeConfig)
}

export class Engine {
  readonly #catalogs = new Map<number, Catalog>()
  /** The most recently used come last. */
  #remembered: Remembered[] = []

  /**
   * The state after each step. Rejects with a ScenarioError for a faulty scenario. With `isTrial` the last step's text is
   * an alternative to the user's own, and is remembered apart from it.
   */
  async play(scenario: Scenario, isTrial = false): Promise<PlayedStep[]> {
    const { kubernetes, featureGates, runtimeConfig, serviceCIDRs, nodePortRange, steps } = checkScenario(scenario)
    let playedStep = await this.#recall(
      undefined,
      JSON.stringify([kubernetes, featureGates, runtimeConfig, serviceCIDRs, nodePortRange]),
      '',
      () => {
        const release = new Release(kubernetes, { ...featureGates }, { ...runtimeConfig })
        const given = {
          ...(serviceCIDRs && { serviceCIDRs: [...serviceCIDRs] }),
          ...(nodePortRange && { nodePortRange }),
        }
        return Promise.resolve({ cluster: new Cluster(release, this.#catalog(release), given), writes: [] })
      },
    )
    const playedSteps: PlayedStep[] = []
    for (const [index, step] of steps.entries()) {
      const [before, { submitted, note: _note, expect: _expect, assert: _assert, task: _task, ...options }] = [
        playedStep,
        step,
      ]
      const key = JSON.stringify([options, isTrial && index === steps.length - 1])
      playedStep = await this.#recall(before, key, submitted, () => this.#advance(before, step, index))
      playedSteps.push(playedStep)
    }
    return playedSteps
  }

  async #advance(before: PlayedStep, step: Step, index: number): Promise<PlayedStep> {
    const cluster = before.cluster.fork()
    cluster.release = releaseAt(step, cluster.release)
    cluster.catalog = this.#catalog(cluster.release)
    if (index > 0) cluster.time += MINUTE
    const performed = await perform(serverOf(cluster), step, before.lastWritten)
    const writes = performed.map((one, document) => writeOf(one, index, document, cluster.release))
    return { cluster, writes, lastWritten: writes.map(targetOf).findLast(Boolean) ?? before.lastWritten }
  }

  async #recall(
    before: PlayedStep | undefined,
    options: string,
    text: string,
    compute: () => Promise<PlayedStep>,
  ): Promise<PlayedStep> {
    const isSibling = (entry: Remembered): boolean => entry.before === before && entry.options === options
    const entry = this.#remembered.findLast((other) => isSibling(other) && other.text === text) ?? {
      before,
      options,
      text,
      playedStep: await compute(),
    }
    const others = this.#remembered.filter((other) => other !== entry)
    const siblings = others.filter(isSibling)
    const outdated = siblings.length >= REMEMBERED_TEXTS ? siblings[0] : others.at(-REMEMBERED_STEPS)
    this.#remembered = [...others.filter((other) => other !== outdated), entry]
    return entry.playedStep
  }

  #catalog({ minor }: Release): Catalog {
    if (!this.#catalogs.has(minor)) this.#catalogs.set(minor, new Catalog(minor))
    return this.#catalogs.get(minor)!
  }
}
