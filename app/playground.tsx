import type { ReactNode } from 'react'
import { Editors } from './panels/editors/editors.tsx'
import { Result } from './panels/result/result.tsx'
import './playground.css'
import { useStore } from './state/store.ts'

export function Playground(): ReactNode {
  const { report, opened } = useStore()
  if (!opened) return null
  return (
    <div className="playground">
      <main className="workspace">
        <Editors />
        <p className="bar" role="status">
          {report?.write.verdict.code} {report?.write.verdict.word}
        </p>
        <div className="halves results">
          <Result />
          <section className="pane" aria-label="Errors">
            <pre className="pane-body padded">{report?.write.terminal}</pre>
          </section>
        </div>
      </main>
    </div>
  )
}
