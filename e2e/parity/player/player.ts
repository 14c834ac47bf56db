// Plays scenarios on a real cluster, and puts the cluster back as it was after each.
import fs from 'node:fs'
import path from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Scenario, Verb } from '../../../src/index.ts'
import { minorOf } from '../../../src/releases/versions.ts'
import { Cluster, until, type ClusterSettings } from '../cluster/cluster.ts'
import { Discovery } from '../cluster/discovery.ts'
import { Storage } from '../cluster/storage.ts'
import { documentsOf } from './documents.ts'
import { checkPlayable } from './guard.ts'
import { Kubectl } from './kubectl.ts'
import { Play, type Played, type Stage } from './play.ts'
import { afterRemoval } from './settle.ts'
import { Wire } from './wire.ts'

/** These verbs can take away or replace what a cluster starts with. */
const MAY_REMOVE: Verb[] = ['delete', 'store', 'kubectl', 'helm', 'helm3']

export interface Manner {
  /** Send a plain step written as JSON as kubectl would, without starting kubectl. It then has no terminal text. */
  direct?: boolean
  /** Wait a second between steps, as a person would: times in managedFields can then turn a no-op into a write. */
  paced?: boolean
}

/** An exported object is stored as it is, and any other is created. */
async function fill(play: Play, cluster: string): Promise<void> {
  for (const submitted of documentsOf(cluster)) {
    const isExported =
      /\b(uid|resourceVersion|status)"?:/.test(submitted) && !submitted.includes('CustomResourceDefinition')
    const outcomes = await play.step({ verb: isExported ? 'store' : 'create', submitted }, false)
    const refused = outcomes.find(({ code }) => code === 0 || code >= 300)
    if (refused) throw new Error(`an object of the cluster was refused: ${refused.terminal}`)
  }
}

export class Player {
  private constructor(
    readonly stage: Stage,
    readonly paced: boolean,
  ) {}

  /** Starts a server, which lives as long as `use` runs. */
  static async on<T>(settings: ClusterSettings, manner: Manner, use: (player: Player) => Promise<T>): Promise<T> {
    const { direct = false, paced = false } = manner
    const cluster = await Cluster.start(settings)
    const wire = await Wire.open(cluster)
    try {
      const storage = await Storage.snapshot(cluster.etcdUrl)
      const stage = { kubernetes: settings.kubernetes, wire, discovery: new Discovery(cluster), storage, direct }
      return await use(new Player(stage, paced))
    } finally {
      wire.close()
      cluster.stop()
    }
  }

  async play(scenario: Scenario): Promise<Played[]> {
    checkPlayable(scenario)
    const { steps, cluster = '' } = scenario
    const { wire } = this.stage
    // What kubectl discovers of a CRD must not outlive the case.
    const hasCrd = [cluster, ...steps.map(({ submitted }) => submitted)].some((text) =>
      text.includes('CustomResourceDefinition'),
    )
    const cache = path.join(wire.cluster.dir, hasCrd ? 'cache-once' : 'cache')
    const play = new Play(this.stage, new Kubectl(wire.proxyUrl, wire.cluster.dir, cache))
    try {
      await fill(play, cluster)
      const outcomes: Played[] = []
      for (const [at, step] of steps.entries()) {
        if (this.paced && at > 0) await sleep(1100)
        outcomes.push(...(await play.step(step, at === steps.length - 1)))
      }
      return play.pasted.withWrittenVersions(outcomes)
    } finally {
      if (hasCrd) fs.rmSync(cache, { recursive: true, force: true })
      await this.#putBack(scenario, play)
    }
  }

  async #putBack({ steps, cluster }: Scenario, { servedUrls }: Play): Promise<void> {
    const { kubernetes, wire, storage } = this.stage
    if (minorOf(kubernetes) < 20) await this.#deleteServices()
    const removed = await storage.reset(Boolean(cluster) || steps.some(({ verb }) => MAY_REMOVE.includes(verb)))
    wire.forget()
    for (const url of servedUrls)
      await until('a CRD to go', async () => (await wire.cluster.request('GET', url)).code === 404)
    await afterRemoval(removed)
  }

  /** Before 1.20 the allocators don't notice that storage was put back. */
  async #deleteServices(): Promise<void> {
    const { cluster } = this.stage.wire
    const list = await cluster.request('GET', '/api/v1/services')
    for (const { metadata } of list.json<{ items: { metadata: { name: string; selfLink: string } }[] }>().items)
      if (metadata.name !== 'kubernetes') await cluster.request('DELETE', metadata.selfLink)
  }
}
