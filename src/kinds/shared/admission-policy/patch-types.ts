import type { Mutation } from '../../../schema/generated/types/admissionregistration-v1.ts'

/** The two ways to write a mutation: its `patchType`, the key of its expression, and that expression's role. */
export const PATCH_TYPES = [
  { name: 'ApplyConfiguration', key: 'applyConfiguration', role: 'apply-configuration' },
  { name: 'JSONPatch', key: 'jsonPatch', role: 'json-patch' },
] as const

export const patchTypeOf = ({ patchType }: Mutation): (typeof PATCH_TYPES)[number] | undefined =>
  PATCH_TYPES.find(({ name }) => name === patchType)
