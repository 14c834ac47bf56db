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

/** How long a place waits for an editor that is still loading. */
const PATIENCE = 10_000

const mounted = new Map<EditorName, EditorHandle>()
let awaited: { name: EditorName; place: Place; since: number } | undefined

export const handles: ReadonlyMap<EditorName, EditorHandle> = mounted

/** An editor calls this when it appears, and the returned function when it goes. */
export function register(name: EditorName, handle: EditorHandle): () => void {
  mounted.set(name, handle)
  if (awaited?.name === name) {
    const { place, since } = awaited
    awaited = undefined
    // By the next frame the editor has made its own first scroll.
    if (performance.now() - since < PATIENCE) requestAnimationFrame(() => reveal(name, place))
  }
  return () => {
    if (mounted.get(name) === handle) mounted.delete(name)
  }
}

export function reveal(name: EditorName, place: Place): void {
  const handle = mounted.get(name)
  awaited = handle ? undefined : { name, place, since: performance.now() }
  handle?.reveal(place)
}
