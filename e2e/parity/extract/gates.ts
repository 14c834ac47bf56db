// Each release's feature gates: those in `--help`, those that only /metrics shows, and those that neither does.
import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import { minorOf } from '../../../src/releases/versions.ts'
import { binary } from '../cluster/binaries.ts'
import { switchesFlag } from '../cluster/cluster.ts'
import { entryLines } from './write-schemas.ts'

const FOLDER = 'src/releases/generated'

/** The servers of 1.35 and 1.36 were built from OpenShift's copy of Kubernetes. Upstream doesn't have these gates. */
const OPENSHIFT_GATES = [
  'MinimumKubeletVersion',
  'RouteExternalCertificate',
  'SELinuxMountGAReadiness',
  'StoragePerformantSecurityPolicy',
]

/** By name: `beta:on` or `ga:on:locked`. */
export type GateStates = Record<string, string>

export interface ReleaseGates {
  release: string
  gates: GateStates
  /** For each gate, those that must be on while it is. */
  needs: Record<string, string[]>
}

function serverSays(release: string, ...flags: string[]): string {
  const { stdout, stderr } = spawnSync(binary(release, 'kube-apiserver'), flags, { encoding: 'utf8', timeout: 20_000 })
  return stdout + stderr
}

function listedGates(release: string, metrics: string): GateStates {
  const inMetrics = [...metrics.matchAll(/^kubernetes_feature_enabled\{name="(\w+)",stage="(\w*)"\} (\d)/gm)]
  const inHelp = [...serverSays(release, '--help').matchAll(/(\w+)=true\|false \((\w+) - default=(\w+)\)/g)]
  const states: GateStates = {}
  for (const [, name = '', stage = '', value] of [...inMetrics, ...inHelp]) {
    if (name === 'AllAlpha' || name === 'AllBeta' || OPENSHIFT_GATES.includes(name)) continue
    states[name] = `${stage.toLowerCase() || 'ga'}:${value === 'true' || value === '1' ? 'on' : 'off'}`
  }
  return states
}

/** Asks the flag parser. The server stops at once either way, as it is given no storage. */
const answerTo = (release: string, gates: Record<string, boolean>): string =>
  serverSays(release, `--feature-gates=${switchesFlag(gates)}`, '--secure-port=-1')

function lockOf(release: string, name: string, value: boolean): 'unknown' | 'locked' | 'free' {
  const answer = answerTo(release, { [name]: value })
  if (/unrecognized feature gate/.test(answer)) return 'unknown'
  return /feature is locked/.test(answer) ? 'locked' : 'free'
}

/** Sets all gates against their defaults. A server names some that are locked, and is asked again without them. */
function lockedGates(release: string, states: GateStates): string[] {
  const flipped = Object.fromEntries(Object.entries(states).map(([name, state]) => [name, state.endsWith('off')]))
  for (;;) {
    const refusals = [...answerTo(release, flipped).matchAll(/cannot set feature gate (\w+) to/g)]
    if (refusals.length === 0) return Object.keys(states).filter((name) => !(name in flipped))
    for (const [, name = ''] of refusals) delete flipped[name]
  }
}

/**
 * A server names each gate that is on while one that it needs is off. Switching the gates by each bit of their index,
 * and by its opposite, puts every pair in that state at least once.
 */
export function gateNeedsOf(release: string, states: GateStates): ReleaseGates['needs'] {
  const free = Object.keys(states).filter((name) => !states[name]?.endsWith(':locked'))
  const needs: ReleaseGates['needs'] = {}
  if (minorOf(release) < 35) return needs
  for (let bit = 1; bit < free.length; bit *= 2)
    for (const side of [0, bit]) {
      const answer = answerTo(release, Object.fromEntries(free.map((name, index) => [name, (index & bit) === side])))
      const complaints = answer.matchAll(/(\w+) is enabled, but depends on features that are disabled: \[(.*?)\]/g)
      for (const [, name = '', list = ''] of complaints)
        if (name in states) needs[name] = [...new Set([...(needs[name] ?? []), ...list.split(' ')])].sort()
    }
  return needs
}

/** `earlier` holds the gates of older releases: one that this release no longer lists may still exist, as GA or deprecated. */
export function gatesOf(release: string, metrics: string, earlier: GateStates): GateStates {
  const states = listedGates(release, metrics)
  for (const name of lockedGates(release, states)) states[name] += ':locked'
  if (metrics.includes('kubernetes_feature_enabled')) return states
  for (const [name, last] of Object.entries(earlier).filter(([gate]) => !(gate in states))) {
    const lock = lockOf(release, name, false)
    if (lock === 'locked') states[name] = 'ga:on:locked'
    else if (lock === 'free')
      states[name] = last.endsWith('on') && lockOf(release, name, true) === 'free' ? 'ga:on' : 'deprecated:off'
  }
  return states
}

/** `releases` has the oldest first. */
export function writeGates(releases: ReleaseGates[]): void {
  const lives: Record<string, { from: number; to: number; state: string }[]> = {}
  releases.forEach(({ release, gates }, index) => {
    for (const [name, state] of Object.entries(gates)) {
      const spans = (lives[name] ??= [])
      const last = spans.at(-1)
      if (last && releases[index - 1]?.gates[name] === state) last.to = minorOf(release)
      else spans.push({ from: minorOf(release), to: minorOf(release), state })
    }
  })
  const texts = Object.entries(lives).map(([name, spans]): [string, string] => [
    name,
    spans.map(({ from, to, state }) => `${from}-${to}:${state}`).join(' '),
  ])
  const needs = releases
    .filter((one) => Object.keys(one.needs).length > 0)
    .map((one): [string, ReleaseGates['needs']] => [one.release, one.needs])
  fs.mkdirSync(FOLDER, { recursive: true })
  fs.writeFileSync(`${FOLDER}/gates.json`, `${entryLines(Object.fromEntries(texts))}\n`)
  fs.writeFileSync(`${FOLDER}/gate-needs.json`, `${entryLines(Object.fromEntries(needs), entryLines)}\n`)
}
