// Decides which steps have their writes remembered: one with many objects, from the second time that it is played.
import type { Release } from '../releases/release.ts'
import type { WriteMemory } from './write-memory.ts'

const LEAST_WRITES = 4

interface Slot {
  memory?: WriteMemory
}

export class StepMemories {
  /** By the step's index. A release lives as long as the cache of steps holds a story on it. */
  readonly #slots = new WeakMap<Release, Map<number, Slot>>()

  async of(release: Release, step: number): Promise<WriteMemory | undefined> {
    const slot = this.#slots.get(release)?.get(step)
    if (slot) slot.memory ??= new (await import('./write-memory.ts')).WriteMemory()
    return slot?.memory
  }

  note(release: Release, step: number, writes: number): void {
    if (writes < LEAST_WRITES) return
    const slots = this.#slots.get(release) ?? new Map<number, Slot>()
    this.#slots.set(release, slots)
    if (!slots.has(step)) slots.set(step, {})
  }

  /** The step is next played with no memory at all. */
  forget(release: Release, step: number): void {
    this.#slots.get(release)?.delete(step)
  }
}
