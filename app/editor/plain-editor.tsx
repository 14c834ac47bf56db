import { useEffect, useRef, type ReactNode } from 'react'
import { textChange } from '../state/history/text-change.ts'
import { labelOf, register, type EditorProps } from './handle.ts'

/** A text area lays out all its text at once, so of a longer one it only shows the start. */
export const LONGEST_PLAIN_TEXT = 1_000_000
const MOST_NUMBERED_LINES = 999

const lineHeightOf = (area: HTMLElement): number => Number.parseFloat(getComputedStyle(area).lineHeight)

/** Brings a line to the middle, or to the top. */
function scrollToLine(area: HTMLElement | null, line: number, where: 'middle' | 'top'): void {
  if (area) area.scrollTop = (line - 1) * lineHeightOf(area) - (where === 'middle' ? area.clientHeight / 2 : 0)
}

/** For a text that was changed elsewhere, as by an undo or a mend. */
function showChange(area: HTMLTextAreaElement | null, before: string, text: string): void {
  const { start } = textChange(before, text)
  if (area?.matches(':focus')) area.setSelectionRange(start, start)
  scrollToLine(area, text.slice(0, start).split('\n').length, 'middle')
}

function LineNumbers({ text, findings }: Pick<EditorProps, 'text' | 'findings'>): ReactNode {
  const tones = new Map<number, string>()
  for (const { sort, places } of findings)
    for (const { line } of places) if (tones.get(line) !== 'bad') tones.set(line, sort === 'error' ? 'bad' : 'warn')
  return text.split('\n', MOST_NUMBERED_LINES).map((_, row) => <span key={row} className={tones.get(row + 1)} />)
}

/** The browser's own text area. It stands where Monaco will, and on a touch screen it stays. */
export function PlainEditor(props: EditorProps): ReactNode {
  const { name, text, identity, startLine = 1, findings, onChange } = props
  const area = useRef<HTMLTextAreaElement>(null)
  const numbers = useRef<HTMLDivElement>(null)
  useEffect(() => {
    return register(name, {
      reveal({ line, column }) {
        const before = area.current?.value.split('\n', line - 1) ?? []
        const offset = before.reduce((sum, { length }) => sum + length + 1, column - 1)
        area.current?.setSelectionRange(offset, offset)
        area.current?.focus()
        scrollToLine(area.current, line, 'middle')
      },
      scrollTo: (line) => scrollToLine(area.current, line, 'top'),
      showLines: (first) => scrollToLine(area.current, first, 'middle'),
      scrollBy: (lines) => area.current?.scrollBy(0, lines * lineHeightOf(area.current)),
    })
  }, [name])
  /** What the text area last held of its own accord. */
  const agreed = useRef<{ text: string; identity: string }>(undefined)
  useEffect(() => {
    const before = agreed.current
    agreed.current = { text, identity }
    if (before?.identity !== identity) scrollToLine(area.current, startLine, 'middle')
    else if (before.text !== text) showChange(area.current, before.text, text)
  }, [text, identity, startLine])
  const type = (typed: string): void => {
    agreed.current = { text: typed, identity }
    onChange(typed)
  }
  const isTooLong = text.length > LONGEST_PLAIN_TEXT
  return (
    <>
      <div ref={numbers} className="plain-numbers" aria-hidden>
        <LineNumbers text={text} findings={findings} />
      </div>
      <textarea
        ref={area}
        className="plain-editor"
        aria-label={labelOf(props)}
        value={isTooLong ? text.slice(0, LONGEST_PLAIN_TEXT / 100) : text}
        readOnly={isTooLong}
        wrap="off"
        spellCheck={false}
        autoCapitalize="off"
        autoComplete="off"
        autoCorrect="off"
        onChange={({ target }) => type(target.value)}
        onScroll={({ currentTarget }) => numbers.current?.scrollTo(0, currentTarget.scrollTop)}
      />
    </>
  )
}
