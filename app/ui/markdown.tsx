// The Markdown of notes: paragraphs, lists, code, emphasis and links. It becomes elements, never HTML, and has no images.
import type { ReactNode } from 'react'

const LONGEST = 20_000
const INLINE = new RegExp(
  [
    /`(?<code>[^`]+)`/,
    /\*\*(?<bold>[^*]+)\*\*/,
    /\*(?<italic>[^*\s][^*]*)\*/,
    // An address may hold pairs of parentheses.
    /\[(?<label>[^[\]]+)\]\((?<href>(?:https?:\/\/|#lesson\/)(?:[^\s()]|\([^\s()]*\))+)\)/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
)
const ITEM = /^\s*(?:[-*]|\d+\.) /

function Marked({ match }: { match: RegExpExecArray }): ReactNode {
  const { code, bold, italic, label = '', href = '' } = match.groups ?? {}
  if (code) return <code className="inline">{code}</code>
  if (bold) return <strong>{inline(bold)}</strong>
  if (italic) return <em>{inline(italic)}</em>
  return (
    <a href={href} title={href} target={href.startsWith('#') ? undefined : '_blank'} rel="noreferrer">
      {inline(label)}
    </a>
  )
}

function inline(text: string): ReactNode[] {
  const parts: ReactNode[] = []
  let end = 0
  for (const match of text.matchAll(INLINE)) {
    parts.push(text.slice(end, match.index), <Marked key={match.index} match={match} />)
    end = match.index + match[0].length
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
