// Steps that many kinds' preparation shares.
import { sameMeaning } from '../../checks/common.ts'
import { clone, type Json } from '../../values/json.ts'
import { change, dropGated } from '../../provenance/reasons.ts'
import type { Release } from '../../releases/release.ts'
import type { KubeObject } from '../kind.ts'

type WithStatus = KubeObject & { status?: Json }
type WithSpec = KubeObject & { spec?: Json }

/** `empty` is the kind's status with nothing set. */
export function clearStatus<T extends WithStatus>(object: T, empty: T['status']): void {
  change(object, 'status', empty, "A create can't set the status; only the status subresource can.")
}

export function keepStatus<T extends WithStatus>(object: T, old: T): void {
  change(
    object,
    'status',
    clone(old.status),
    'Kept from the existing object: only the status subresource changes the status.',
  )
}

export function keepSpec<T extends WithSpec>(object: T, old: T): void {
  change(
    object,
    'spec',
    clone(old.spec),
    'Kept from the existing object: a write to the status subresource ignores the spec.',
  )
}

export function startGeneration({ metadata }: KubeObject): void {
  change(metadata, 'generation', 1, 'A new object starts at generation 1.')
}

export function nextGeneration({ metadata }: KubeObject, old: KubeObject, reason: string): void {
  change(metadata, 'generation', Number(old.metadata.generation ?? 0) + 1, reason)
}

export function countSpecChange(object: WithSpec, old: WithSpec): void {
  if (!sameMeaning(object.spec, old.spec)) nextGeneration(object, old, 'The generation goes up when the spec changes.')
}

/** Drops each field whose gate is off, unless the stored object has it. `gates` names a field's gate. */
export function dropGatedFields<T extends object>(
  holder: T | undefined,
  old: T | undefined,
  gates: Partial<Record<keyof T & string, string>>,
  release: Release,
): void {
  for (const [key, gate] of Object.entries(gates) as [keyof T & string, string][])
    if (!release.enabled(gate) && old?.[key] === undefined) dropGated(holder, key, gate)
}
