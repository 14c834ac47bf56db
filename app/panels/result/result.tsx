import { Tabs } from 'radix-ui'
import type { ReactNode } from 'react'
import { editView } from '../../state/edits.ts'
import { isConcealed, useStore, useView } from '../../state/store.ts'
import { Guarded } from '../../ui/guarded.tsx'
import './result.css'
import { RESULT_TABS, type ResultTab } from './tabs.ts'

export function useResultTab(): ResultTab {
  const [tab, compare] = [useView('tab'), useView('compare')]
  return RESULT_TABS.find(({ id }) => id === (tab ?? (compare && 'compare'))) ?? RESULT_TABS[0]!
}

export function Result(): ReactNode {
  const { id, Content } = useResultTab()
  const isHidden = useStore(isConcealed)
  const isStale = useStore(({ shown, latest }) => shown !== undefined && shown !== latest) && !isHidden
  return (
    <Tabs.Root asChild value={id} onValueChange={(tab) => editView({ tab })}>
      <section className="pane result" aria-label="Result">
        <div className="bar">
          <h2>Result</h2>
          <Tabs.List className="tabs" aria-label="Views">
            {RESULT_TABS.map((tab) => (
              <Tabs.Trigger key={tab.id} value={tab.id} className="tab">
                {tab.label}
              </Tabs.Trigger>
            ))}
          </Tabs.List>
        </div>
        {isStale && <p className="stale-note">This result is stale: it is that of the last text that could be run.</p>}
        <Tabs.Content value={id} className={isStale ? 'pane-body stale' : 'pane-body'}>
          <Guarded key={id}>
            {isHidden ? <p className="empty">Hidden until you have made your prediction.</p> : <Content />}
          </Guarded>
        </Tabs.Content>
      </section>
    </Tabs.Root>
  )
}
