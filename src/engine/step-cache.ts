// Remembers the state after each recent step, as a tree: a scenario is a path from its root.

interface Entry<State> {
  state: State
  text: string
  /** The entries with the same parent and options, this one included. The most recently used come last. */
  siblings: Entry<State>[]
  /** Takes the siblings' key out of their parent once none is left. */
  forgetOptions(): void
}

const LEAST_CAPACITY = 96
/** A story is also played on other releases and with other verbs, and none of those may push it out. */
const STORIES = 8
/** Of one step. Each keystroke makes a text that is hardly ever asked for again. */
const REMEMBERED_TEXTS = 4

export class StepCache<State extends object> {
  readonly #children = new WeakMap<object, Map<string, Entry<State>[]>>()
  /** The most recently used come last. */
  readonly #entries = new Map<State, Entry<State>>()
  #capacity = LEAST_CAPACITY

  /** The state that these options and this text make of `before`, which is absent for the start of a story. */
  async recall(before: State | undefined, options: string, text: string, play: () => Promise<State>): Promise<State> {
    const byOptions = this.#childrenOf(before ?? this)
    const known = byOptions.get(options)?.find((entry) => entry.text === text)
    if (known) {
      known.siblings.push(...known.siblings.splice(known.siblings.indexOf(known), 1))
      return known.state
    }
    const state = await play()
    const siblings = byOptions.get(options) ?? []
    const entry = { state, text, siblings, forgetOptions: () => void byOptions.delete(options) }
    byOptions.set(options, siblings)
    siblings.push(entry)
    this.#entries.set(state, entry)
    for (const outdated of siblings.slice(0, -REMEMBERED_TEXTS)) this.#forget(outdated)
    return state
  }

  /** Marks a story as used, and makes room. Its first states count as the most recent, since the others need them. */
  keep(story: State[]): void {
    for (const state of story.toReversed()) {
      const entry = this.#entries.get(state)
      if (entry && this.#entries.delete(state)) this.#entries.set(state, entry)
    }
    this.#capacity = Math.max(this.#capacity, STORIES * story.length)
    for (const oldest of this.#entries.values()) {
      if (this.#entries.size <= this.#capacity) break
      this.#forget(oldest)
    }
  }

  #childrenOf(parent: object): Map<string, Entry<State>[]> {
    const children = this.#children.get(parent) ?? new Map<string, Entry<State>[]>()
    this.#children.set(parent, children)
    return children
  }

  #forget(entry: Entry<State>): void {
    const { state, siblings } = entry
    if (!this.#entries.delete(state)) return
    siblings.splice(siblings.indexOf(entry), 1)
    if (siblings.length === 0) entry.forgetOptions()
    for (const children of this.#children.get(state)?.values() ?? [])
      for (const child of children.slice()) this.#forget(child)
  }
}
