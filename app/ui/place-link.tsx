import type { ReactNode } from 'react'
import type { Place } from '../../src/workbench/light.ts'
import { reveal, type EditorName } from '../editor/handle.ts'

export function PlaceLink({ place, editor = 'Submitted' }: { place?: Place; editor?: EditorName }): ReactNode {
  if (!place) return null
  return (
    <button
      className="link place"
      onClick={(event) => {
        event.stopPropagation()
        reveal(editor, place)
      }}
    >
      {editor === 'Existing' && 'Existing, '}line {place.line}
    </button>
  )
}
