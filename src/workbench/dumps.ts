// The server and kubectl print whole patches and objects in the middle of a sentence. The page folds them.

export interface MessagePart {
  text: string
  isDump: boolean
}

const SHORTEST_DUMP = 160
/** What stays to be seen of a folded dump. */
export const DUMP_PREVIEW = 24
/** A value after `Invalid value: `, with Go's name of its type if it has one, or a line that opens a JSON object. */
const DUMP_START = /(?<=value: )(?:[\w.*&[\]]{1,200}\{|["{[])|^\{/gm

/** Where the string or the brackets that open at `start` close; the text's end if they never do. */
function endOfValue(text: string, start: number): number {
  let depth = 0
  let isInString = false
  for (let at = start; at < text.length; at++) {
    const character = text[at]
    if (isInString && character === '\\') at++
    else if (character === '"') isInString = !isInString
    else if (!isInString && (character === '{' || character === '[')) depth++
    else if (!isInString && (character === '}' || character === ']')) depth--
    if (!isInString && depth === 0) return at + 1
  }
  return text.length
}

/** The parts, joined, are the message. */
export function partsOfMessage(message: string): MessagePart[] {
  const parts: MessagePart[] = []
  const starts = new RegExp(DUMP_START)
  let taken = 0
  for (let found = starts.exec(message); found; found = starts.exec(message)) {
    const end = endOfValue(message, starts.lastIndex - 1)
    starts.lastIndex = end
    if (end - found.index < SHORTEST_DUMP) continue
    parts.push(
      { text: message.slice(taken, found.index), isDump: false },
      { text: message.slice(found.index, end), isDump: true },
    )
    taken = end
  }
  return [...parts, { text: message.slice(taken), isDump: false }].filter(({ text }) => text !== '')
}

/** For where a fold can't be opened: a tooltip, or a row of a list. */
export const withoutDumps = (message: string): string =>
  partsOfMessage(message)
    .map(({ text, isDump }) => (isDump ? `${text.slice(0, DUMP_PREVIEW)}…` : text))
    .join('')
