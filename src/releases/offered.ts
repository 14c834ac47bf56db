// The releases that a scenario may name.
import { ANNOUNCED_RELEASES, COMPARED_VERSIONS, minorOf, NEWEST_COMPARED, releaseOf } from './versions.ts'

/** The scenario itself is at fault, as opposed to a manifest in it. */
export class ScenarioError extends Error {
  override name = 'ScenarioError'
}

/** Releases that no server was compared with: each is its neighbour, plus one fault that was reported upstream. */
export const STAND_INS: Record<string, string> = { '1.22.0': '1.22.4', '1.16': '1.17.5' }

/** The oldest release that upstream still maintains. */
const OLDEST_SUPPORTED = 35

export interface OfferedRelease {
  /** What a scenario's `kubernetes` says. */
  name: string
  /** That of the release whose schema, gates and rules it goes by. */
  minor: number
  /** The version of the server that was compared, if one was. */
  compared?: string
  /** Upstream still maintains it. */
  supported?: true
}

function withStandIns(version: string): OfferedRelease[] {
  const minor = minorOf(version)
  const standIns = Object.keys(STAND_INS).filter((name) => STAND_INS[name] === version)
  return [
    { name: releaseOf(version), minor, compared: version, ...(minor >= OLDEST_SUPPORTED && { supported: true }) },
    ...standIns.map((name) => ({ name, minor })),
  ]
}

/** Newest first. */
export const OFFERED_RELEASES: readonly OfferedRelease[] = [
  ...ANNOUNCED_RELEASES.map((name): OfferedRelease => ({ name, minor: minorOf(name), supported: true })),
  ...COMPARED_VERSIONS.flatMap(withStandIns),
]

/** The newest release that was compared with a real server. */
export const DEFAULT_RELEASE: string = releaseOf(NEWEST_COMPARED)

/** Takes `1.30`, `v1.30` and `1.30.2` alike. */
export function offeredRelease(asked: string): OfferedRelease {
  const version = asked.replace(/^v/, '')
  const named = (name: string): OfferedRelease | undefined => OFFERED_RELEASES.find((offered) => offered.name === name)
  const found = named(version) ?? (/^1\.\d+\.\d+$/.test(version) ? named(releaseOf(version)) : undefined)
  if (found) return found
  const distance = ({ name }: OfferedRelease): number => Math.abs(minorOf(name) - minorOf(version))
  const nearest = OFFERED_RELEASES.reduce((best, offered) => (distance(offered) < distance(best) ? offered : best))
  throw new ScenarioError(`Kubernetes ${asked} isn't available. The nearest release is ${nearest.name}.`)
}

/** What every outcome on a release says if no server of it was compared. */
export function uncomparedCaveat({ name, minor }: Pick<OfferedRelease, 'name' | 'minor'>): string {
  const start = `No server of Kubernetes ${name} was compared: this is`
  if (!ANNOUNCED_RELEASES.includes(name))
    return `${start} 1.${minor} as measured, plus one fault that was reported upstream.`
  const through = name === '1.38' ? ' through 1.38.0-alpha.3. A later field or gate is unknown here' : ''
  return `${start} ${DEFAULT_RELEASE} as measured, plus the changes that upstream announced${through}.`
}
