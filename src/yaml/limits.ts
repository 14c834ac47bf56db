// Our own limits on a step's text, which keep time and memory bounded. They are stated in docs/cli.md.

export const LIMITS = {
  characters: 16_000_000,
  documents: 10_000,
  /** Keys and values, with aliases expanded. */
  nodes: 1_000_000,
  depth: 200,
} as const

const UNITS: Record<keyof typeof LIMITS, string> = {
  characters: 'characters, with aliases expanded',
  documents: 'documents or objects',
  nodes: 'keys and values, with aliases expanded',
  depth: 'levels of nesting',
}

export const limitMessage = (limit: keyof typeof LIMITS): string =>
  `the text has more than ${LIMITS[limit].toLocaleString('en')} ${UNITS[limit]}; that is a limit of kube-whatif, not of kubectl`

/** Why a text can't be read, and at which offset. */
export class ReadError extends Error {
  constructor(
    message: string,
    readonly offset: number,
  ) {
    super(message)
  }
}

export class LimitError extends ReadError {
  constructor(limit: keyof typeof LIMITS, offset: number) {
    super(limitMessage(limit), offset)
  }
}

export interface Cost {
  nodes: number
  characters: number
}

/** What is left of the limits, shared by the documents of one text. */
export class Budget {
  #nodes: number = LIMITS.nodes
  #characters: number = LIMITS.characters

  /** Nothing if the reading fails, and it has then cost nothing. A limit holds for any reading, and is thrown on. */
  attempt<T>(read: () => T): T | undefined {
    const before = { nodes: this.#nodes, characters: this.#characters }
    try {
      return read()
    } catch (error) {
      if (!(error instanceof ReadError) || error instanceof LimitError) throw error
      this.#nodes = before.nodes
      this.#characters = before.characters
      return undefined
    }
  }

  measure<T>(read: () => T): { value: T; cost: Cost } {
    const before = { nodes: this.#nodes, characters: this.#characters }
    const value = read()
    return { value, cost: { nodes: before.nodes - this.#nodes, characters: before.characters - this.#characters } }
  }

  /** Pays for a reading that was made before, if enough is left. */
  payAgain({ nodes, characters }: Cost): boolean {
    if (nodes > this.#nodes || characters > this.#characters) return false
    this.#nodes -= nodes
    this.#characters -= characters
    return true
  }

  /** Pays for one key or value. */
  spend(characters: number, depth: number, offset: number): void {
    if (--this.#nodes < 0) throw new LimitError('nodes', offset)
    if ((this.#characters -= characters) < 0) throw new LimitError('characters', offset)
    if (depth > LIMITS.depth) throw new LimitError('depth', offset)
  }
}
