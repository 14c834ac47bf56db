import type { DragEvent, ReactNode } from 'react'
import { createRoot } from 'react-dom/client'
import { Editors } from './panels/editors/editors.tsx'
import { Errors } from './panels/errors/errors.tsx'
import { Header, NoticeBar } from './panels/header/header.tsx'
import { Result, useResultTab } from './panels/result/result.tsx'
import { Story } from './panels/timeline/story.tsx'
import { Outcome } from './panels/verdict/outcome.tsx'
import './playground.css'
import { usePresenting } from './presenter/mode.ts'
import { editSubmitted } from './state/scenario/edits.ts'
import { openDropped } from './state/files/files.ts'
import { useStore, useView } from './state/scenario/store.ts'
import { Guarded } from './ui/guarded.tsx'
import { onFirstUse } from './ui/on-first-use.tsx'
import { Splitter } from './ui/splitter.tsx'

const Gates = onFirstUse(async () => (await import('./panels/gates/gates.tsx')).Gates)
const Presenter = onFirstUse(async () => (await import('./presenter/presenter.tsx')).Presenter)

/** A file that misses the editors goes to Submitted; the browser would leave the page for it. */
function takeStrayFile(event: DragEvent): void {
  if (!event.dataTransfer.types.includes('Files')) return
  event.preventDefault()
  if (event.type === 'drop') openDropped(event.dataTransfer, (submitted) => editSubmitted({ submitted }))
}

function Playground(): ReactNode {
  const isOpen = useStore(({ opened }) => opened > 0)
  const showsGates = useView('gates')
  const isComparing = useResultTab().id === 'compare'
  const isPresenting = usePresenting()
  if (!isOpen) return null
  return (
    <div className="playground" onDragOver={takeStrayFile} onDrop={takeStrayFile}>
      <Header />
      <main className="stage">
        <div className="workspace">
          <NoticeBar />
          <Story />
          <Editors />
          <Splitter />
          <Outcome />
          <div className={isComparing ? 'halves results comparing' : 'halves results'}>
            <Result />
            <Errors />
          </div>
        </div>
        <Guarded>{showsGates && <Gates />}</Guarded>
      </main>
      <Guarded>{isPresenting && <Presenter />}</Guarded>
    </div>
  )
}

export const startPlayground = (container: HTMLElement): void => createRoot(container).render(<Playground />)
