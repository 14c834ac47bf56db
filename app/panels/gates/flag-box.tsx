import type { ClipboardEvent, KeyboardEvent, ReactNode } from 'react'
import type { Scope } from '../../state/scenario/releases.ts'
import { takeFlags, tell } from './switching.ts'

/** Whether the box's text is a flag to set, and no search. */
export const isFlag = (text: string): boolean => text.includes('=') || /(?:runtime-config|-range)["']?[: ]/.test(text)

interface Props {
  scope: Scope
  text: string
  setText: (text: string) => void
}

/** One box both searches the gates and takes the server's flags. A text of which nothing was taken stays in it. */
export function FlagBox({ scope, text, setText }: Props): ReactNode {
  const take = (flags: string): void => setText(takeFlags(scope, flags) ? '' : flags)
  const change = (typed: string): void => {
    setText(typed)
    tell({})
  }
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Enter' && isFlag(text)) take(text)
    if (event.key !== 'Escape' || text === '') return
    // The first Escape empties the box. Only the next closes the panel.
    event.stopPropagation()
    change('')
  }
  const onPaste = (event: ClipboardEvent): void => {
    const pasted = event.clipboardData.getData('text')
    if (!isFlag(pasted)) return
    event.preventDefault()
    take(pasted)
  }
  return (
    <div className="row">
      <input
        className="input"
        type="search"
        aria-label="Search the gates, or paste a flag"
        placeholder="Search, or paste --feature-gates=…"
        value={text}
        spellCheck={false}
        onChange={({ target }) => change(target.value)}
        onKeyDown={onKeyDown}
        onPaste={onPaste}
      />
      {isFlag(text) && (
        <button className="button" onClick={() => take(text)}>
          Set
        </button>
      )}
    </div>
  )
}
