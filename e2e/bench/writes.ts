// The built library against a real server's dry runs and kubectl's, in turns.
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import yaml from 'js-yaml'
import type { Scenario, Step } from '../../src/index.ts'
import { binary, CLIENT_RELEASE } from '../parity/cluster/binaries.ts'
import type { Cluster } from '../parity/cluster/cluster.ts'
import { deployment, service } from './manifests.ts'
import { median, millisecondsOf, type Race } from './timing.ts'

const { run } = (await import(pathToFileURL('dist/lib/index.js').href)) as typeof import('../../src/index.ts')

/** Each side runs this many rounds in a row, so that neither is timed while the other tidies up. */
const TURN = 50
const WARM_UP = 1500
const ROUNDS = 1000
const KUBECTL_ROUNDS = 15
const SERVICES = '/api/v1/namespaces/default/services'
const DEPLOYMENTS = '/apis/apps/v1/namespaces/default/deployments'
const APPLY = 'application/apply-patch+yaml'

interface Work {
  name: string
  verb: Step['verb']
  text: (round: number) => string
  /** Whether round 0 is stored first. */
  exists: boolean
  method: string
  collection: string
}

const WORKS: Work[] = [
  { name: 'Service replace', verb: 'replace', text: service, exists: true, method: 'PUT', collection: SERVICES },
  {
    name: 'Deployment create',
    verb: 'create',
    text: (round) => deployment('new', round),
    exists: false,
    method: 'POST',
    collection: DEPLOYMENTS,
  },
  {
    name: 'Deployment server-side apply',
    verb: 'server-side-apply',
    text: (round) => deployment('shop', round),
    exists: true,
    method: 'PATCH',
    collection: DEPLOYMENTS,
  },
]

async function timeEngine(scenario: Scenario): Promise<number> {
  let code = 0
  const time = await millisecondsOf(async () => (code = (await run(scenario)).outcomes.at(-1)!.code))
  if (code < 200 || code >= 300) throw new Error(`the engine answered ${code}`)
  return time
}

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

function timeKubectl({ dir, port }: Cluster, { text, verb }: Work, round: number): Promise<number> {
  const [token] = fs.readFileSync(path.join(dir, 'tokens.csv'), 'utf8').split(',')
  const server = [
    `--server=https://127.0.0.1:${port}`,
    `--token=${token}`,
    `--certificate-authority=${path.join(dir, 'apiserver.crt')}`,
  ]
  const command = [
    'apply',
    '--dry-run=server',
    ...(verb === 'server-side-apply' ? ['--server-side'] : []),
    '-f',
    '-',
    ...server,
  ]
  const options = { input: text(round), env: { HOME: dir, KUBECONFIG: '/dev/null' }, stdio: 'pipe' } as const
  return millisecondsOf(() => execFileSync(binary(CLIENT_RELEASE, 'kubectl'), command, options))
}

/** The median of each side's rounds after the warm-up. */
async function inTurns(...sides: ((round: number) => Promise<number>)[]): Promise<number[]> {
  const times = sides.map((): number[] => [])
  for (let first = 1; first <= WARM_UP + ROUNDS; first += TURN)
    for (const [side, time] of sides.entries())
      for (let round = first; round < first + TURN; round++) times[side]!.push(await time(round))
  return times.map((all) => median(all.slice(WARM_UP)))
}

export async function raceWrites(cluster: Cluster): Promise<Race[]> {
  const races: Race[] = []
  for (const work of WORKS) {
    if (work.exists) await timeServer(cluster, work, 0, 'json')
    const [ours = NaN, withYaml = NaN, withJson = NaN] = await inTurns(
      (round) => timeEngine(scenarioOf(work, round)),
      (round) => timeServer(cluster, work, round, 'yaml'),
      (round) => timeServer(cluster, work, round, 'json'),
    )
    const kubectl: number[] = []
    for (let round = 1; round <= KUBECTL_ROUNDS; round++) kubectl.push(await timeKubectl(cluster, work, round))
    races.push(
      { work: `${work.name}, against the server given the same text`, ours, theirs: withYaml, goal: 3 },
      { work: `${work.name}, against the server given it as JSON`, ours, theirs: withJson },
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
