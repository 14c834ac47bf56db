import { quote } from './go-text.ts'

interface Piece {
  layout: string
  pattern: RegExp
  /** The allowed values, and the piece's name in the message for any other. */
  range?: { name: string; min: number; max: number }
}

const literal = (layout: string): Piece => ({ layout, pattern: new RegExp(`^${layout}`) })
const TO_THE_MINUTE: Piece[] = [
  { layout: '2006', pattern: /^\d{4}/ },
  literal('-'),
  { layout: '01', pattern: /^\d\d/, range: { name: 'month', min: 1, max: 12 } },
  literal('-'),
  { layout: '02', pattern: /^\d\d/ },
  literal('T'),
  { layout: '15', pattern: /^\d\d?/, range: { name: 'hour', min: 0, max: 23 } },
  literal(':'),
  { layout: '04', pattern: /^\d\d/, range: { name: 'minute', min: 0, max: 59 } },
  literal(':'),
]
const ZONE: Piece = { layout: 'Z07:00', pattern: /^(Z|[+-]\d\d:\d\d)/ }
const SECONDS: Piece[] = [
  ...TO_THE_MINUTE,
  { layout: '05', pattern: /^\d\d([.,]\d+)?/, range: { name: 'second', min: 0, max: 59 } },
  ZONE,
]
const MICROSECONDS: Piece[] = [
  ...TO_THE_MINUTE,
  { layout: '05', pattern: /^\d\d/, range: { name: 'second', min: 0, max: 59 } },
  { layout: '.000000', pattern: /^[.,]\d{6}/ },
  ZONE,
]

/** Times that are surely valid, and written as the server writes them. */
const CANONICAL = /^20\d\d-(0[1-9]|1[0-2])-(0[1-9]|1\d|2[0-8])T([01]\d|2[0-3]):[0-5]\d:[0-5]\dZ$/

/** The clock moves only from step to step. */
let latest = { milliseconds: NaN, text: '' }

/** `2026-01-01T09:00:01Z` */
export function timeText(milliseconds: number): string {
  if (latest.milliseconds !== milliseconds)
    latest = { milliseconds, text: new Date(milliseconds).toISOString().replace(/\.\d+/, '') }
  return latest.text
}

/** An RFC 3339 time as the server would write it (UTC; nothing for the zero time), or why it is none. */
export function readTime(text: string, withMicroseconds = false): { text: string | undefined } | { problem: string } {
  if (!withMicroseconds && CANONICAL.test(text)) return { text }
  const pieces = withMicroseconds ? MICROSECONDS : SECONDS
  const failure = (problem: string): { problem: string } => ({ problem: `parsing time ${quote(text)}${problem}` })
  const found = new Map<string, string>()
  let rest = text
  for (const { layout, pattern, range } of pieces) {
    const part = pattern.exec(rest)?.[0]
    if (part === undefined)
      return failure(
        ` as "${pieces.map((piece) => piece.layout).join('')}": cannot parse ${quote(rest)} as "${layout}"`,
      )
    if (range && (parseInt(part) < range.min || parseInt(part) > range.max))
      return failure(`: ${range.name} out of range`)
    found.set(layout, part)
    rest = rest.slice(part.length)
  }
  if (rest !== '') return failure(`: extra text: ${quote(rest)}`)
  const number = (layout: string): number => parseInt(found.get(layout)!)
  const date = new Date(0)
  date.setUTCFullYear(number('2006'), number('01') - 1, number('02'))
  if (date.getUTCDate() !== number('02')) return failure(': day out of range')
  const [, sign, hours = 0, minutes = 0] = /([+-])(\d\d):(\d\d)/.exec(found.get('Z07:00')!) ?? []
  const offset = (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes))
  const utc = timeText(date.setUTCHours(number('15'), number('04') - offset, number('05')))
  if (utc === '0001-01-01T00:00:00Z') return { text: undefined }
  return { text: withMicroseconds ? utc.replace('Z', `.${found.get('.000000')!.slice(1)}Z`) : utc }
}
