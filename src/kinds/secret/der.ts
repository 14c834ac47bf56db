// Just enough of PEM and DER to find the public key in a certificate and in a private key. Bytes are held as Latin-1 text.

export interface PemBlock {
  type: string
  bytes: string
}

export interface Element {
  tag: number
  bytes: string
}

export const INTEGER = 0x02
export const BIT_STRING = 0x03
export const OCTET_STRING = 0x04
export const SEQUENCE = 0x30

/** A block that isn't well formed is passed over. */
export function pemBlocks(text: string): PemBlock[] {
  return `\n${text}`
    .split('\n-----BEGIN ')
    .slice(1)
    .flatMap((part) => {
      const [first = '', ...lines] = part.split('\n').map((line) => line.trimEnd())
      const end = lines.findIndex((line) => line.startsWith('-----END '))
      if (!first.endsWith('-----') || lines[end] !== `-----END ${first}`) return []
      const body = lines
        .slice(
          lines.findIndex((line) => !line.includes(':')),
          end,
        )
        .join('')
        .replace(/[ \t\r]/g, '')
      const isBase64 = body.length % 4 === 0 && /^[A-Za-z0-9+/]*={0,2}$/.test(body)
      return isBase64 ? [{ type: first.slice(0, -5), bytes: atob(body) }] : []
    })
}

/** The elements that stand one after another, up to the first that is cut short. */
export function elementsOf(bytes: string): Element[] {
  const elements: Element[] = []
  for (let at = 0; at + 2 <= bytes.length;) {
    const tag = bytes.charCodeAt(at)
    const first = bytes.charCodeAt(at + 1)
    const start = at + 2 + (first < 0x80 ? 0 : first - 0x80)
    let length = first < 0x80 ? first : 0
    for (let digit = at + 2; digit < start; digit++) length = length * 256 + bytes.charCodeAt(digit)
    at = start + length
    if (first === 0x80 || !(at <= bytes.length)) break
    elements.push({ tag, bytes: bytes.slice(start, at) })
  }
  return elements
}

/** The members of a sequence, or `undefined` for any other element. */
export const membersOf = (element: Element | undefined): Element[] | undefined =>
  element?.tag === SEQUENCE ? elementsOf(element.bytes) : undefined

/** The members of the sequence that these bytes start with. */
export const sequenceIn = (bytes = ''): Element[] | undefined => membersOf(elementsOf(bytes)[0])
