import type { ReactNode } from 'react'
import { redo, undo, useHistory } from '../../state/history/history.ts'
import { Icon } from '../../ui/icon.tsx'

/** They are never `disabled`, which would drop the focus at the end of the history. */
export function UndoButtons(): ReactNode {
  const canUndo = useHistory(({ past }) => past.length > 0)
  const canRedo = useHistory(({ future }) => future.length > 0)
  return (
    <div className="row header-history">
      <button className="button quiet" title="Undo the last edit (Ctrl+Z)" aria-disabled={!canUndo} onClick={undo}>
        <Icon name="undo" label="Undo the last edit" />
      </button>
      <button className="button quiet" title="Redo (Ctrl+Shift+Z)" aria-disabled={!canRedo} onClick={redo}>
        <Icon name="redo" label="Redo" />
      </button>
    </div>
  )
}
