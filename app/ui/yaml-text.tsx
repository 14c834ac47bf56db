import type { ReactNode } from 'react'

const KEY = /^((?:\s*- )*\s*)("[^"]*"|[^\s:#"'{[][^\s]*?)(:)(?=\s|$)/

/** One line of YAML with its key coloured. */
export function YamlText({ text }: { text: string }): ReactNode {
  const [whole = '', lead, key] = KEY.exec(text.slice(0, 400)) ?? []
  if (!key) return text
  return (
    <>
      {lead}
      <span className="yaml-key">{key}</span>:{text.slice(whole.length)}
    </>
  )
}
