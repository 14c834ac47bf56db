// What the plain editor and Monaco's have in common.
import type { Finding, Place } from '../../src/workbench/light.ts'

export type EditorName = 'Existing' | 'Submitted' | 'Cluster' | 'Edited'

export interface EditorProps {
  name: EditorName
  text: string
  /** YAML by default. */
  language?: 'yaml' | 'kubectl'
  /** When it changes the text is another one, and is shown from its start. */
  identity: string
  findings: Finding[]
  /** The line that is scrolled into view when the text is first shown. */
  startLine?: number
  onChange: (text: string) => void
}

export interface EditorHandle {
  /** Scrolls there, puts the caret there and takes the focus. */
  reveal: (place: Place) => void
  /** Brings the line to the top, and leaves the focus and the caret alone. */
  scrollTo?: (line: number) => void
  /** Brings these lines into view, or as many from the first as fit. */
  showLines?: (first: number, last: number) => void
  scrollBy?: (lines: number) => void
}

export const labelOf = ({ name, language }: EditorProps): string =>
  `${name} ${language === 'kubectl' ? 'command' : 'YAML'}`

export const handles = new Map<EditorName, EditorHandle>()

export const reveal = (name: EditorName, place: Place): void => handles.get(name)?.reveal(place)
