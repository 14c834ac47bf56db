import { useEffect, useRef, type ReactNode } from 'react'
import { handles, type EditorProps } from './handle.ts'

/** A text area lays out all its text at once, so of a longer one it only shows the start. */
const LONGEST = 1_000_000

/** Stands where Monaco will, so that the page can be read and typed in at once. */
export function PlainEditor({ name, text, onChange }: EditorProps): ReactNode {
  const area = useRef<HTMLTextAreaElement>(null)
  useEffect(() => {
    handles.set(name, {
      reveal({ line, column }) {
        const before = area.current?.value.split('\n', line - 1) ?? []
        const offset = before.reduce((sum, { length }) => sum + length + 1, column - 1)
        area.current?.setSelectionRange(offset, offset)
        area.current?.focus()
      },
    })
  }, [name])
  return (
    <textarea
      ref={area}
      className="plain-editor"
      aria-label={`${name} YAML`}
      value={text.length > LONGEST ? text.slice(0, LONGEST / 100) : text}
      readOnly={text.length > LONGEST}
      wrap="off"
      spellCheck={false}
      autoCapitalize="off"
      autoComplete="off"
      onChange={({ target }) => onChange(target.value)}
    />
  )
}
