function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return 'utf-16le'
  return first === 0xfe && second === 0xff ? 'utf-16be' : 'utf-8'
}

/**
 * A file's bytes as kubectl reads them: UTF-16 after its byte-order mark, as PowerShell writes it, and otherwise UTF-8.
 * The mark is dropped, and a byte that fits no character becomes U+FFFD.
 */
export const decodeText = (bytes: Uint8Array): string => new TextDecoder(encodingOf(bytes)).decode(bytes)

/** Whether kubectl takes the bytes for UTF-8, though they are not. */
export function isMisread(bytes: Uint8Array): boolean {
  if (encodingOf(bytes) !== 'utf-8') return false
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes)
    return false
  } catch {
    return true
  }
}
