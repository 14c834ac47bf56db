import type { Field } from '../../errors/field.ts'
import { zoneProblem } from '../../values/time-zone.ts'

export { zoneProblem }

export function checkTimeZone(name: string, field: Field): void {
  if (name === '') return field.invalid(name, 'timeZone must be nil or non-empty string')
  const isWellFormed = name.split('/').every((part) => /^(?!-|\.\.?$)[-+.\w]{1,14}$/.test(part))
  if (name.toLowerCase() === 'local')
    field.invalid(name, 'timeZone must be an explicit time zone as defined in https://www.iana.org/time-zones')
  field.invalid(name, (isWellFormed ? zoneProblem(name) : `unknown time zone ${name}`) ?? [])
}
