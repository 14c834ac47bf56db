import { useState, type ReactNode } from 'react'
import { DUMP_PREVIEW, partsOfMessage } from '../../../src/workbench/dumps.ts'

const LONGEST = 4000
const MOST_PARTS = 100

export const clipped = (text: string): string =>
  text.length > LONGEST ? `${text.slice(0, LONGEST)}… (${text.length} characters in all)` : text

function Dump({ text }: { text: string }): ReactNode {
  const [isOpen, setOpen] = useState(false)
  return (
    <>
      {isOpen ? clipped(text) : text.slice(0, DUMP_PREVIEW)}
      <button className="dump" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {isOpen ? 'fold' : `… ${text.length - DUMP_PREVIEW} more characters`}
      </button>
    </>
  )
}

/** The server's or a client's words, in which a dumped patch or object is folded. */
export function Message({ text }: { text: string }): ReactNode {
  const parts = partsOfMessage(text)
  return (
    <>
      {parts
        .slice(0, MOST_PARTS)
        .map((part, at) => (part.isDump ? <Dump key={at} text={part.text} /> : clipped(part.text)))}
      {parts.length > MOST_PARTS && `… (${text.length} characters in all)`}
    </>
  )
}
