// `x-kubernetes-validations`: the checks of a CRD's rules, and their evaluation on its objects.
import type { Field } from '../../field/field.ts'
import type { Json } from '../../field/json.ts'
import type { Release } from '../../releases/release.ts'
import type { JSONSchemaProps } from '../../schema/generated/types/apiextensions-v1.ts'

export interface DefinitionCheck {
  /** The schema is structural and its defaults are valid. Otherwise no rule is compiled. */
  sound: boolean
  /** On an update, the schemas of all the stored versions. */
  stored?: JSONSchemaProps[]
  /** On an update, this version's schema is as it was stored. */
  unchanged?: boolean
  caveat(text: string): void
}

export interface Validation {
  old?: Json
  /** A failure on a value that didn't change becomes a warning. */
  ratchet?: boolean
  warn(text: string): void
  caveat(text: string): void
}

export type RuleValidator = (value: Json, field: Field, validation: Validation) => void

/** Call it after the schema's other checks: a rule isn't compiled where `field` has an error at its node or below. */
export function checkRules(_schema: JSONSchemaProps, _field: Field, check: DefinitionCheck): void {
  if (
    JSON.stringify(_schema, (_, value) => (typeof value === 'bigint' ? 0 : value)).includes(
      '"x-kubernetes-validations"',
    )
  )
    check.caveat("The CEL rules weren't checked.")
}

/** Cheap: a rule is compiled when a value first reaches it. `isResource` is false for the schema of a default. */
export function compileRules(
  _schema: JSONSchemaProps,
  _release: Release,
  _isResource = true,
): RuleValidator | undefined {
  if (
    !JSON.stringify(_schema, (_, value) => (typeof value === 'bigint' ? 0 : value)).includes(
      '"x-kubernetes-validations"',
    )
  )
    return undefined
  return (_value, _field, validation) => validation.caveat("The CEL rules weren't evaluated.")
}
