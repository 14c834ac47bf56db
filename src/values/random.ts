// Stands in for chance: the same seed always gives the same value, so a link shows everyone the same result.

function stream(seed: string): () => number {
  let state = 0x811c9dc5
  for (let at = 0; at < seed.length; at++) state = Math.imul(state ^ seed.charCodeAt(at), 0x01000193)
  return () => {
    state = (state + 0x9e3779b9) | 0
    let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad)
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97)
    return (mixed ^ (mixed >>> 15)) >>> 0
  }
}

function seededText(seed: string, alphabet: string, length: number): string {
  const next = stream(seed)
  let text = ''
  while (text.length < length) text += alphabet[next() % alphabet.length]
  return text
}

/** From 0 to 2^32 - 1. */
export const seededNumber = (seed: string): number => stream(seed)()

/** The five characters that end a generated name. */
export const seededSuffix = (seed: string): string => seededText(seed, 'bcdfghjklmnpqrstvwxz2456789', 5)

export function seededUid(seed: string): string {
  const hex = seededText(seed, '0123456789abcdef', 30)
  return `${hex.slice(0, 8)}-${hex.slice(8, 12)}-4${hex.slice(12, 15)}-a${hex.slice(15, 18)}-${hex.slice(18)}`
}
