// The names in time-zones.json are those of the IANA time zone database, 2025b (public domain), by folder.
// `Intl` won't do in its place: it ignores case, which the server doesn't, and its names differ between browsers.
import { own } from './json.ts'
import ZONES from './time-zones.json'

function isKnown(name: string): boolean {
  const cut = name.lastIndexOf('/') + 1
  return own(ZONES, name.slice(0, cut))?.split(' ').includes(name.slice(cut)) ?? false
}

/** Why the server can't load the zone. */
export function zoneProblem(name: string): string | undefined {
  if (name === '' || name === 'Local' || isKnown(name)) return undefined
  if (name.includes('..') || /^[/\\]/.test(name)) return 'time: invalid location name'
  const parts = name.split('/')
  if (parts.some((_, depth) => isKnown(parts.slice(0, depth).join('/')))) return 'not a directory'
  return own(ZONES, `${name}/`) ? 'is a directory' : `unknown time zone ${name}`
}
