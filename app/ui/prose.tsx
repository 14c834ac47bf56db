import type { ReactNode } from 'react'

/** Plain sentences, with what stands between backticks as code. */
export function Prose({ text }: { text: string }): ReactNode {
  return text.split(/`([^`]+)`/).map((part, at) =>
    at % 2 ? (
      <code key={at} className="inline">
        {part}
      </code>
    ) : (
      part
    ),
  )
}
