// What the two panes have in common: a bar, an editor, and files that are dropped or picked.
import { useState, type DragEvent, type ReactNode } from 'react'
import type { EditorName } from '../../editor/handle.ts'
import { openDropped, pickFiles } from '../../state/files/files.ts'
import { Icon } from '../../ui/icon.tsx'

interface Props {
  name: EditorName
  /** Takes the text of dropped files. */
  setText: (text: string) => void
  children: ReactNode
}

export function Pane({ name, setText, children }: Props): ReactNode {
  const [isDragging, setDragging] = useState(false)
  const onDrag = (event: DragEvent): void => {
    if (!event.dataTransfer.types.includes('Files')) return
    event.preventDefault()
    event.stopPropagation()
    setDragging(event.type === 'dragover')
    if (event.type === 'drop') openDropped(event.dataTransfer, setText)
  }
  return (
    <section
      className={isDragging ? 'pane dragging' : 'pane'}
      aria-label={name}
      onDragOverCapture={onDrag}
      onDragLeaveCapture={onDrag}
      onDropCapture={onDrag}
    >
      {children}
    </section>
  )
}

export function OpenButton({ name, setText }: Omit<Props, 'children'>): ReactNode {
  return (
    <button className="button quiet small" title="Open files, or drop a folder here" onClick={() => pickFiles(setText)}>
      <Icon name="folder" label={`Open a file in ${name}`} />
    </button>
  )
}
