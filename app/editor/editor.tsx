import { useEffect, useLayoutEffect, useRef, useState, type ReactNode } from 'react'
import { flushSync } from 'react-dom'
import { useIsPainted } from '../state/answers/painted.ts'
import './editor.css'
import type { EditorProps } from './handle.ts'
import type { MountedEditor } from './monaco-editor.ts'
import { LONGEST_PLAIN_TEXT, PlainEditor } from './plain-editor.tsx'

/** Monaco can't be selected in or pasted into by touch, and the browser's own text area can. */
const isTouchOnly = (): boolean => matchMedia('(hover: none) and (pointer: coarse)').matches

/** A plain text area until the first verdict shows, then Monaco. If Monaco can't be loaded, the text area stays. */
export function Editor({ placeholder, ...props }: EditorProps & { placeholder: string }): ReactNode {
  const host = useRef<HTMLFormElement>(null)
  const latest = useRef(props)
  const [mounted, setMounted] = useState<MountedEditor>()
  const [isDue, setDue] = useState(false)
  const isPainted = useIsPainted()
  if (isPainted && !isDue && (!isTouchOnly() || props.text.length > LONGEST_PLAIN_TEXT)) setDue(true)

  useLayoutEffect(() => {
    latest.current = props
    mounted?.update(props)
  })
  useEffect(() => {
    if (!isDue) return undefined
    let editor: MountedEditor | undefined
    const load = async (): Promise<void> => {
      const { mountEditor } = await import('./monaco-editor.ts')
      if (!host.current) return
      const area = host.current.parentElement?.querySelector<HTMLTextAreaElement>('.plain-editor:focus')
      editor = mountEditor(
        host.current,
        latest.current,
        area ? { start: area.selectionStart, end: area.selectionEnd } : undefined,
      )
      // At once, or the plain editor would lie over Monaco for a moment and take a click.
      flushSync(() => setMounted(editor))
    }
    load().catch(console.warn)
    return () => {
      editor?.dispose()
    }
  }, [isDue])

  return (
    <div className="editor">
      {/* Without a form of its own, Chromium's autofill would read every field of the page at each keystroke. */}
      <form ref={host} className="monaco-host" onSubmit={(event) => event.preventDefault()} />
      {!mounted && <PlainEditor {...props} />}
      {props.text === '' && <p className="editor-placeholder">{placeholder}</p>}
    </div>
  )
}
