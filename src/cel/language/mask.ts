// cel-js reads a slightly different grammar than the server. It is given a text of the same length with the differences
// masked, and names and operators are then read from the source at the offsets that it reports.

const QUOTED = String.raw`"""(?:\\[^]|[^\\])*?"""|'''(?:\\[^]|[^\\])*?'''|"(?:\\.|[^"\\\n\r])*"|'(?:\\.|[^'\\\n\r])*'`
const RAW = String.raw`"""[^]*?"""|'''[^]*?'''|"[^"\n\r]*"|'[^'\n\r]*'`
const NUMBER = String.raw`0x[\da-fA-F]+[uU]?|\d*\.\d+(?:[eE][+-]?\d+)?|\d+(?:[eE][+-]?\d+|[uU])?`
const TOKEN = new RegExp(
  String.raw`//[^\n]*|[bB]?(?:[rR](?:${RAW})|${QUOTED})|${NUMBER}|\w+|[=!<>]=|&&|\|\||[^ \t\r\n]`,
  'gu',
)
const KEYWORDS = new Set(['true', 'false', 'null'])

export interface Token {
  at: number
  text: string
}

export interface Masked {
  text: string
  tokens: Token[]
  /** The offsets of the `?` in `[?a]` and `{?a: b}`. */
  optionalMarks: Set<number>
}

export const isName = (text: string): boolean => /^[A-Za-z_]\w*$/.test(text) && !KEYWORDS.has(text) && text !== 'in'
export const endsOperand = (text = ''): boolean => text !== 'in' && /[\w)\]}'"]$/.test(text)
export const isRawText = (text: string): boolean => /^[bB]?[rR]["']/.test(text)

function maskOf(text: string): string {
  // The relations share one level of precedence.
  if (text === '==' || text === '!=' || text === 'in') return '<='
  // No name is reserved or a macro to cel-js.
  if (isName(text)) return 'x'.repeat(text.length)
  if (isRawText(text)) return `"${' '.repeat(text.length - 2)}"`
  // Numbers are read from the source, so that `.5` is one and an overflow is ours to report.
  if (/^\.?\d/.test(text)) return '1'.padEnd(text.length)
  return text === '\f' ? ' ' : text
}

export function mask(source: string): Masked {
  const tokens = Array.from(source.matchAll(TOKEN), ({ 0: text, index }) => ({ at: index, text })).filter(
    ({ text }) => !text.startsWith('//'),
  )
  const optionalMarks = new Set<number>()
  const open: string[] = []
  let masked = ''
  for (const [index, { at, text }] of tokens.entries()) {
    const before = tokens[index - 1]?.text
    if ('([{'.includes(text)) open.push(text === '(' || endsOperand(before) ? 'arguments' : 'literal')
    else if (')]}'.includes(text)) open.pop()
    const isMark = text === '?' && open.at(-1) === 'literal' && '[{,'.includes(before!)
    if (isMark) optionalMarks.add(at)
    const isLeadingDot = text === '.' && !endsOperand(before) && before !== '.' && isName(tokens[index + 1]?.text ?? '')
    const isLoneComma = text === ',' && ['[]', '{}'].includes(`${before}${tokens[index + 1]?.text}`)
    // A comma may end a list, but not the arguments of a call.
    const written = text === ')' && before === ',' ? ':' : maskOf(text)
    masked = masked.padEnd(at) + (isMark || isLeadingDot || isLoneComma ? ' ' : written)
  }
  return { text: masked.padEnd(source.length), tokens, optionalMarks }
}
