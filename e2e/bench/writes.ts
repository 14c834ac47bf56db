// The built library against a real server's dry runs and kubectl's, in turns.
import yaml from 'js-yaml'
import type { Scenario, Step } from '../../src/index.ts'
import type { Cluster } from '../parity/cluster/cluster.ts'
import { kubectlOn } from './kubectl.ts'
import { timeEngine } from './library.ts'
import { deployment, service } from './manifests.ts'
import { median, millisecondsOf, type Race } from './timing.ts'

/** Each side runs this many rounds in a row, so that neither is timed while the other tidies up. */
const TURN = 50
const WARM: Rounds = { warmUp: 1500, counted: 1000 }
const EARLY: Rounds = { warmUp: 100, counted: 100 }
const KUBECTL_ROUNDS = 15
const SERVICES = '/api/v1/namespaces/default/services'
const DEPLOYMENTS = '/apis/apps/v1/namespaces/default/deployments'
const APPLY = 'application/apply-patch+yaml'

interface Rounds {
  warmUp: number
  counted: number
}

interface Work {
  name: string
  verb: Step['verb']
  text: (round: number) => string
  /** Whether round 0 is stored first. */
  exists: boolean
  method: string
  collection: string
}

const CREATE: Work = {
  name: 'Deployment create',
  verb: 'create',
  text: (round) => deployment('new', round),
  exists: false,
  method: 'POST',
  collection: DEPLOYMENTS,
}

const WORKS: Work[] = [
  { name: 'Service replace', verb: 'replace', text: service, exists: true, method: 'PUT', collection: SERVICES },
  CREATE,
  {
    name: 'Deployment server-side apply',
    verb: 'server-side-apply',
    text: (round) => deployment('shop', round),
    exists: true,
    method: 'PATCH',
    collection: DEPLOYMENTS,
  },
]

const scenarioOf = ({ verb, text, exists }: Work, round: number): Scenario => ({
  kubernetes: '1.34',
  steps: [...(exists ? [{ verb, submitted: text(0) }] : []), { verb, submitted: text(round) }],
})

/** From a body that is ready until the last byte of the answer. Round 0 is a real write. */
async function timeServer(cluster: Cluster, work: Work, round: number, format: 'yaml' | 'json'): Promise<number> {
  const { text, method, collection } = work
  const url = `${collection}${method === 'POST' ? '' : '/shop'}?fieldManager=kubectl&fieldValidation=Strict${round > 0 ? '&dryRun=All' : ''}`
  const body = format === 'yaml' ? text(round) : JSON.stringify(yaml.load(text(round)))
  const headers = { 'content-type': method === 'PATCH' ? APPLY : `application/${format}` }
  let code = 0
  const time = await millisecondsOf(async () => (code = (await cluster.request(method, url, body, headers)).code))
  if (code >= 300) throw new Error(`the server answered ${code}`)
  return time
}

function timeKubectl(cluster: Cluster, { text, verb }: Work, round: number): Promise<number> {
  const words = ['apply', '--dry-run=server', ...(verb === 'server-side-apply' ? ['--server-side'] : []), '-f', '-']
  const input = text(round)
  return millisecondsOf(() => {
    const { status, stderr } = kubectlOn(cluster, words, input)
    if (status !== 0) throw new Error(`kubectl failed: ${stderr}`)
  })
}

/** The median of each side's rounds after the warm-up. */
async function inTurns(
  { warmUp, counted }: Rounds,
  ...sides: ((round: number) => Promise<number>)[]
): Promise<number[]> {
  const times = sides.map((): number[] => [])
  for (let first = 1; first <= warmUp + counted; first += TURN)
    for (const [side, time] of sides.entries())
      for (let round = first; round < first + TURN; round++) times[side]!.push(await time(round))
  return times.map((all) => median(all.slice(warmUp)))
}

/** It must come before any other use of the library in this process. Its texts are those of no later round. */
export async function raceEarlyCreate(cluster: Cluster): Promise<Race> {
  const work = { ...CREATE, text: (round: number) => deployment('early', round) }
  const [ours = NaN, theirs = NaN] = await inTurns(
    EARLY,
    (round) => timeEngine(scenarioOf(work, round)),
    (round) => timeServer(cluster, work, round, 'yaml'),
  )
  return { work: `${work.name} after 100 rounds, against the server given the same text`, ours, theirs, goal: 3 }
}

export async function raceWrites(cluster: Cluster): Promise<Race[]> {
  const races: Race[] = []
  for (const work of WORKS) {
    if (work.exists) await timeServer(cluster, work, 0, 'json')
    const [ours = NaN, withYaml = NaN, withJson = NaN] = await inTurns(
      WARM,
      (round) => timeEngine(scenarioOf(work, round)),
      (round) => timeServer(cluster, work, round, 'yaml'),
      (round) => timeServer(cluster, work, round, 'json'),
    )
    const kubectl: number[] = []
    for (let round = 1; round <= KUBECTL_ROUNDS; round++) kubectl.push(await timeKubectl(cluster, work, round))
    races.push(
      { work: `${work.name}, against the server given the same text`, ours, theirs: withYaml, goal: 3 },
      {
        work: `${work.name}, against the server given it as JSON`,
        ours,
        theirs: withJson,
        goal: work === CREATE ? 4 : undefined,
      },
      { work: `${work.name}, against kubectl`, ours, theirs: median(kubectl), goal: 50 },
    )
  }
  return races
}

/** Both steps of a Deployment's server-side apply, played anew under each setting. */
export async function timeSwitches(): Promise<{ gate: number; release: number }> {
  const [gate, release]: [number[], number[]] = [[], []]
  for (let round = 1; round <= 60; round++) {
    const steps = [round, -round].map((number): Step => ({
      verb: 'server-side-apply',
      submitted: deployment('shop', number),
    }))
    gate.push(await timeEngine({ kubernetes: '1.34', featureGates: { ImageVolume: round % 2 === 0 }, steps }))
    release.push(await timeEngine({ kubernetes: `1.${29 + (round % 5)}`, steps }))
  }
  return { gate: median(gate), release: median(release) }
}
