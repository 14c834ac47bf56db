/** All that the command touches besides files, so that tests can stand in for it. */
export interface Io {
  /** Each prints a text and ends its line. */
  out: (text: string) => void
  err: (text: string) => void
  /** For standard output that a program may read back, in which an escape would change a value. By default `out`. */
  verbatim?: (text: string) => void
  /** Shows one line that the next replaces; an empty text clears it. Absent where standard error is no terminal. */
  progress?: (text: string) => void
  stdin: AsyncIterable<Uint8Array>
  /** Where the built page is. */
  pageFolder: string
}

export const EXIT = { accepted: 0, refused: 1, different: 1, wrongCall: 2 } as const

/** A wrong call or an unreadable file. */
export class CallError extends Error {}

/** For what is printed in the format of `-o`, if one is given. JSON means the same with its characters escaped. */
export const printData = (io: Io, text: string, format: string | undefined): void =>
  (/^(k?yaml|jsonpath)(=|$)/.test(format ?? '') ? (io.verbatim ?? io.out) : io.out)(text)

/** A line break in a title or a name must not pass for a line of ours. */
export const onOneLine = (text: string): string => text.replaceAll('\n', '\\n')
