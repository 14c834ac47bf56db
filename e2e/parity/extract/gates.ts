// Each release's feature gates: those in `--help`, those that only /metrics shows, and those that neither does.
import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import { minorOf } from '../../../src/releases/versions.ts'
import { binary } from '../cluster/binaries.ts'
import { entryLines } from './write-schemas.ts'

const FILE = 'src/releases/generated/gates.json'

/** By name: `beta:on` or `ga:on:locked`. */
export type GateStates = Record<string, string>

function serverSays(release: string, ...flags: string[]): string {
  const { stdout, stderr } = spawnSync(binary(release, 'kube-apiserver'), flags, { encoding: 'utf8', timeout: 20_000 })
  return stdout + stderr
}

function listedGates(release: string, metrics: string): GateStates {
  const inMetrics = [...metrics.matchAll(/^kubernetes_feature_enabled\{name="(\w+)",stage="(\w*)"\} (\d)/gm)]
  const inHelp = [...serverSays(release, '--help').matchAll(/(\w+)=true\|false \((\w+) - default=(\w+)\)/g)]
  const states = [...inMetrics, ...inHelp].map(([, name = '', stage = '', value]) => [
    name,
    `${stage.toLowerCase() || 'ga'}:${value === 'true' || value === '1' ? 'on' : 'off'}`,
  ])
  return Object.fromEntries(states.filter(([name]) => !/^All(Alpha|Beta)$/.test(name!))) as GateStates
}

/** Asks the flag parser. The server stops at once either way, as it is given no storage. */
function lockOf(release: string, name: string, value: boolean): 'unknown' | 'locked' | 'free' {
  const answer = serverSays(release, `--feature-gates=${name}=${value}`, '--secure-port=-1')
  return /unrecognized feature gate/.test(answer) ? 'unknown' : /feature is locked/.test(answer) ? 'locked' : 'free'
}

/** `earlier` holds the gates of older releases: one that this release no longer lists may have graduated in silence. */
export function gatesOf(release: string, metrics: string, earlier: GateStates): GateStates {
  const states = listedGates(release, metrics)
  for (const [name, state] of Object.entries(states))
    if (/^(ga|deprecated)/.test(state) && lockOf(release, name, state.endsWith('off')) === 'locked')
      states[name] += ':locked'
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
export function writeGates(releases: { release: string; gates: GateStates }[]): void {
  const lives: Record<string, { from: number; to: number; state: string }[]> = {}
  releases.forEach(({ release, gates }, index) => {
    for (const [name, state] of Object.entries(gates)) {
      const spans = (lives[name] ??= [])
      if (releases[index - 1]?.gates[name] === state) spans.at(-1)!.to = minorOf(release)
      else spans.push({ from: minorOf(release), to: minorOf(release), state })
    }
  })
  const texts = Object.entries(lives).map(([name, spans]) => [
    name,
    spans.map(({ from, to, state }) => `${from}-${to}:${state}`).join(' '),
  ])
  fs.mkdirSync(FILE.replace(/\/[^/]*$/, ''), { recursive: true })
  fs.writeFileSync(FILE, `${entryLines(Object.fromEntries(texts) as object)}\n`)
}
