// Chance that can be repeated: the same seed text gives the same draws.
import { createHash } from 'node:crypto'

export class Random {
  #draws = 0

  constructor(readonly seed: string) {}

  #fraction(): number {
    return createHash('sha256').update(`${this.seed}/${this.#draws++}`).digest().readUInt32BE() / 2 ** 32
  }

  chance(probability: number): boolean {
    return this.#fraction() < probability
  }

  /** One of a list that isn't empty. */
  pick<T>(items: readonly T[]): T {
    return items[Math.floor(this.#fraction() * items.length)]!
  }

  weighted<T>(items: readonly T[], weightOf: (item: T, index: number) => number): T | undefined {
    const weights = items.map(weightOf)
    let left = this.#fraction() * weights.reduce((sum, weight) => sum + weight, 0)
    return items.find((_, index) => (left -= weights[index]!) < 0)
  }

  /** A key of `weights`, as likely as its value says. */
  key<Key extends string>(weights: Partial<Record<Key, number>>): Key {
    return this.weighted(Object.keys(weights) as Key[], (key) => weights[key]!)!
  }
}
