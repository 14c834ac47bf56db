/** An expression that we can't judge. The message ends the sentence of a caveat. */
export class Unmodelled extends Error {}

/** Why we can't judge. A stack or a text that outgrows JavaScript's limits is no verdict either. */
export function reasonOf(error: unknown): string {
  if (error instanceof Unmodelled) return error.message
  if (error instanceof RangeError) return 'it is too large'
  throw error
}

const LONGEST_SHOWN = 80

export function uncheckedCaveat(source: string, reason: string): string {
  const line = source.trim().replace(/\s+/g, ' ')
  const shown = line.length > LONGEST_SHOWN ? `${line.slice(0, LONGEST_SHOWN)}…` : line
  return `The CEL expression \`${shown}\` was taken to pass, unchecked: ${reason}.`
}

/** For a compiler's message that we can't vouch for to the letter. */
export const syntaxCaveat = (problem: string): string | undefined =>
  problem.includes(': Syntax error: ')
    ? 'Only the first syntax error of a CEL expression is shown. The server may word it otherwise, and lists what follows from it.'
    : undefined
