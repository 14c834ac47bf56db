// Stable codes for what the server says. Its wording changes by release, so only the tables beside this file know it.

/** What a message states beside its code, by name: a `limit`, a `key`. */
export type Particulars = Partial<Record<string, string>>

const LONGEST_MESSAGE = 2000

/** A message without the middle of a long value that it quotes, over which a pattern could take minutes. */
const clipped = (message: string): string =>
  message.length > LONGEST_MESSAGE
    ? message.slice(0, LONGEST_MESSAGE / 2) + message.slice(-LONGEST_MESSAGE / 2)
    : message

/** Nothing unless the message has the wording. */
export function particularsIn(message: string, wording: RegExp): Particulars | undefined {
  const match = wording.exec(clipped(message))
  return match ? (match.groups ?? {}) : undefined
}
