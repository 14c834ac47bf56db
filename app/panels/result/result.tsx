import type { KeyboardEvent, ReactNode } from 'react'
import { editView } from '../../state/scenario/edits.ts'
import { isConcealed, useStore, useView } from '../../state/scenario/store.ts'
import { Guarded } from '../../ui/guarded.tsx'
import './result.css'
import { RESULT_TABS, type ResultTab } from './tabs.ts'

export function useResultTab(): ResultTab {
  const [tab, compare] = [useView('tab'), useView('compare')]
  return RESULT_TABS.find(({ id }) => id === (tab ?? (compare && 'compare'))) ?? RESULT_TABS[0]!
}

function moveAmongTabs(event: KeyboardEvent<HTMLElement>, from: number): void {
  const to = { ArrowLeft: from - 1, ArrowRight: from + 1, Home: 0, End: -1 }[event.key]
  if (to === undefined) return
  event.preventDefault()
  const { id } = RESULT_TABS.at(to % RESULT_TABS.length)!
  editView({ tab: id })
  document.getElementById(`tab-${id}`)?.focus()
}

export function Result(): ReactNode {
  const { id, Content } = useResultTab()
  const isHidden = useStore(isConcealed)
  const isStale = useStore(({ shown, latest }) => shown !== undefined && shown !== latest) && !isHidden
  return (
    <section className="pane result" aria-label="Result">
      <div className="bar">
        <h2>Result</h2>
        <div className="tabs" role="tablist" aria-label="Views">
          {RESULT_TABS.map((tab, at) => (
            <button
              key={tab.id}
              id={`tab-${tab.id}`}
              className="tab"
              role="tab"
              aria-selected={tab.id === id}
              tabIndex={tab.id === id ? 0 : -1}
              onClick={() => editView({ tab: tab.id })}
              onKeyDown={(event) => moveAmongTabs(event, at)}
            >
              {tab.label}
            </button>
          ))}
        </div>
      </div>
      {isStale && <p className="stale-note">This result is stale: it is that of the last text that could be run.</p>}
      <div
        key={id}
        className={isStale ? 'pane-body stale' : 'pane-body'}
        role="tabpanel"
        aria-labelledby={`tab-${id}`}
        tabIndex={0}
      >
        <Guarded>
          {isHidden ? <p className="empty">Hidden until you have made your prediction.</p> : <Content />}
        </Guarded>
      </div>
    </section>
  )
}
