// The Markdown of notes: paragraphs, lists, code, emphasis and links. It becomes elements, never HTML, and has no images.
import type { ReactNode } from 'react'

const LONGEST = 20_000
const INLINE = /`([^`]+)`|\*\*([^*]+)\*\*|\*([^*\s][^*]*)\*|\[([^[\]]+)\]\(((?:https?:\/\/|#lesson\/)[^\s()]+)\)/g
const ITEM = /^\s*(?:[-*]|\d+\.) /

function inline(text: string): ReactNode[] {
  const parts: ReactNode[] = []
  let end = 0
  for (const { 0: whole, 1: code, 2: bold, 3: italic, 4: label, 5: href, index } of text.matchAll(INLINE)) {
    parts.push(text.slice(end, index))
    if (code)
      parts.push(
        <code key={index} className="inline">
          {code}
        </code>,
      )
    else if (bold) parts.push(<strong key={index}>{inline(bold)}</strong>)
    else if (italic) parts.push(<em key={index}>{inline(italic)}</em>)
    else
      parts.push(
        <a key={index} href={href} title={href} target={href!.startsWith('#') ? undefined : '_blank'} rel="noreferrer">
          {inline(label!)}
        </a>,
      )
    end = index + whole.length
  }
  return [...parts, text.slice(end)]
}

function Block({ text }: { text: string }): ReactNode {
  const [lead = '', ...items] = `\n${text}`.split(/\n(?=[ \t]*(?:[-*]|\d+\.) )/)
  const List = /^\s*\d/.test(items[0] ?? '') ? 'ol' : 'ul'
  return (
    <>
      {lead.trim() && <p>{inline(lead.trim())}</p>}
      {items.length > 0 && (
        <List>
          {items.map((item, at) => (
            <li key={at}>{inline(item.replace(ITEM, ''))}</li>
          ))}
        </List>
      )}
    </>
  )
}

export function Markdown({ text }: { text: string }): ReactNode {
  const parts = text.slice(0, LONGEST).split(/^```.*$/m)
  return (
    <div className="markdown">
      {parts.map((part, at) =>
        at % 2 ? (
          <pre key={at}>{part.replace(/^\n|\n$/g, '')}</pre>
        ) : (
          part.split(/\n[ \t]*\n/).map((block, index) => <Block key={`${at}/${index}`} text={block} />)
        ),
      )}
    </div>
  )
}
