import { dropGated } from '../../field/reasons.ts'
import type { Release } from '../../releases/release.ts'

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
