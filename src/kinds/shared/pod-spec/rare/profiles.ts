// Seccomp and AppArmor profiles as annotations spell them, and the check of an AppArmor profile.
import type { Field } from '../../../../errors/field.ts'
import { byteLength } from '../../../../values/json.ts'
import type { AppArmorProfile, SeccompProfile } from '../../../../schema/generated/types/core-v1.ts'
import { PROFILE_TYPES } from '../security-context.ts'

export const APPARMOR_ADVICE = 'deprecated since v1.30; use the "appArmorProfile" field instead'

const LOCALHOST = 'localhost/'

/** An AppArmor profile has the same form. */
export type Profile = SeccompProfile

export function profileOfAnnotation(value: string | undefined): Profile | undefined {
  if (value === 'unconfined') return { type: 'Unconfined' }
  if (value === 'runtime/default') return { type: 'RuntimeDefault' }
  return value?.startsWith(LOCALHOST)
    ? { type: 'Localhost', localhostProfile: value.slice(LOCALHOST.length) }
    : undefined
}

export function annotationOfProfile({ type, localhostProfile }: Profile): string | undefined {
  if (type === 'Localhost') return localhostProfile === undefined ? undefined : LOCALHOST + localhostProfile
  if (type === 'Unconfined') return 'unconfined'
  return type === 'RuntimeDefault' ? 'runtime/default' : undefined
}

export function checkAppArmor({ type, localhostProfile: name }: AppArmorProfile, field: Field): void {
  const at = field.at('localhostProfile')
  if (!type) field.at('type').required('type is required when appArmorProfile is set')
  else if (!PROFILE_TYPES.includes(type)) field.at('type').unsupported(type, PROFILE_TYPES)
  else if (type !== 'Localhost') {
    if (name !== undefined) at.invalid(name, 'can only be set when AppArmor type is Localhost')
  } else {
    if (!name) return at.required('must be set when AppArmor type is Localhost')
    if (name.trim() !== name) at.invalid(name, 'must not be padded with whitespace')
    if (byteLength(name) <= 4095) return
    if (field.release.since(32)) at.tooLong(4095)
    else at.report('FieldValueTooLong', 'may not be longer than 4095')
  }
}
