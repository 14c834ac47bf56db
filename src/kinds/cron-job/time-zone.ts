// The names in time-zones.json are those of the IANA time zone database, 2025b (public domain), by folder.
// `Intl` won't do in its place: it ignores case, which the server doesn't, and its names differ between browsers.
import type { Field } from '../../errors/field.ts'
import { own } from '../../values/json.ts'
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

export function checkTimeZone(name: string, field: Field): void {
  if (name === '') return field.invalid(name, 'timeZone must be nil or non-empty string')
  const isWellFormed = name.split('/').every((part) => /^(?!-|\.\.?$)[-+.\w]{1,14}$/.test(part))
  if (name.toLowerCase() === 'local')
    field.invalid(name, 'timeZone must be an explicit time zone as defined in https://www.iana.org/time-zones')
  field.invalid(name, (isWellFormed ? zoneProblem(name) : `unknown time zone ${name}`) ?? [])
}
