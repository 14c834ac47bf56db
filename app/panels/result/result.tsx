import { Tabs } from 'radix-ui'
import { Suspense, type ReactNode } from 'react'
import { editView } from '../../state/edits.ts'
import { useStore, useView } from '../../state/store.ts'
import './result.css'
import { RESULT_TABS } from './tabs.ts'

export function Result(): ReactNode {
  const asked = useView('tab')
  const isStale = useStore(({ shown, report }) => shown !== undefined && shown.report !== report)
  const { id, Content } = RESULT_TABS.find((tab) => tab.id === asked) ?? RESULT_TABS[0]!
  return (
    <Tabs.Root
      asChild
      value={id}
      onValueChange={(tab) => editView({ tab: tab === RESULT_TABS[0]!.id ? undefined : tab })}
    >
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
        {isStale && <p className="stale-note">Stale: this is the result of the last text that could be run.</p>}
        <Tabs.Content value={id} className={isStale ? 'pane-body stale' : 'pane-body'}>
          <Suspense>
            <Content />
          </Suspense>
        </Tabs.Content>
      </section>
    </Tabs.Root>
  )
}
