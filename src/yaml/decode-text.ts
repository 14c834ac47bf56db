/**
 * A file's bytes as kubectl reads them: UTF-16 after its byte-order mark, as PowerShell writes it, and otherwise UTF-8.
 * The mark is dropped, and a byte that fits no character becomes U+FFFD.
 */
export function decodeText(bytes: Uint8Array): string {
  const mark = bytes[0]! * 0x100 + bytes[1]!
  return new TextDecoder(mark === 0xfffe ? 'utf-16le' : mark === 0xfeff ? 'utf-16be' : 'utf-8').decode(bytes)
}
