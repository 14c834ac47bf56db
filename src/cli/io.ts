/** All that the command touches besides files, so that tests can stand in for it. */
export interface Io {
  /** Each prints a text and ends its line. */
  out: (text: string) => void
  err: (text: string) => void
  /** Shows one line that the next replaces; an empty text clears it. Absent where standard error is no terminal. */
  progress?: (text: string) => void
  stdin: AsyncIterable<Uint8Array>
  /** Where the built page is. */
  pageFolder: string
}

export const EXIT = { accepted: 0, refused: 1, wrongCall: 2 } as const

/** A wrong call or an unreadable file. */
export class CallError extends Error {}
