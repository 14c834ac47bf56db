import type { KeyboardEvent, ReactNode } from 'react'
import type { Report } from '../../../src/workbench/light.ts'
import { editView } from '../../state/scenario/edits.ts'
import { isConcealed, useStore, useView } from '../../state/scenario/store.ts'
import { Guarded } from '../../ui/guarded.tsx'
import { Objects } from '../verdict/objects.tsx'
import { isBlank } from '../verdict/summary.ts'
import './result.css'
import { CHANGES_TAB, tabsFor, type ResultTab } from './tabs.ts'

/** The tab that the view names, if the result has it. `usual` is the one that opens where it names none. */
export function useResultTab(usual = 'changes'): ResultTab {
  const named = useView('tab')
  const isComparing = useView('compare') !== undefined
  const id = named ?? (isComparing ? 'compare' : usual)
  return useStore(({ shown }) => tabsFor(shown?.report).find((tab) => tab.id === id) ?? CHANGES_TAB)
}

function moveAmongTabs(event: KeyboardEvent<HTMLElement>, tabs: ResultTab[], from: number): void {
  const to = { ArrowLeft: from - 1, ArrowRight: from + 1, Home: 0, End: -1 }[event.key]
  const tab = to === undefined ? undefined : tabs.at(to % tabs.length)
  if (!tab) return
  event.preventDefault()
  editView({ tab: tab.id })
  document.getElementById(`tab-${tab.id}`)?.focus()
}

function whyEmpty({ id, needsWrite }: ResultTab, report: Report | undefined): string | undefined {
  if (isBlank(report) && id !== 'policies') return 'What the server would store shows here.'
  const isNoWrite = report?.write.readOnly && report.write.sentNothing
  return needsWrite && isNoWrite ? 'No write goes to the server, so there is nothing to show here.' : undefined
}

export function Result(): ReactNode {
  const report = useStore(({ shown }) => shown?.report)
  const namesDocument = useView('document') !== undefined
  const tab = useResultTab(namesDocument ? 'changes' : 'overview')
  const { id, Content } = tab
  const tabs = tabsFor(report)
  const isHidden = useStore(isConcealed)
  const isStale = useStore(({ shown, latest }) => shown !== undefined && shown !== latest) && !isHidden
  const standIn = isHidden ? 'Hidden until you have made your prediction.' : whyEmpty(tab, report)
  return (
    <section className="pane result" aria-label="Result">
      <div className="bar">
        <h2>Result</h2>
        <div className="tabs" role="tablist" aria-label="Views">
          {tabs.map((one, at) => (
            <button
              key={one.id}
              id={`tab-${one.id}`}
              className="tab"
              role="tab"
              aria-selected={one.id === id}
              tabIndex={one.id === id ? 0 : -1}
              onClick={() => editView({ tab: one.id })}
              onKeyDown={(event) => moveAmongTabs(event, tabs, at)}
            >
              {one.label}
            </button>
          ))}
        </div>
      </div>
      {isStale && <p className="stale-note">This result is stale: it is that of the last text that could be run.</p>}
      {report && id !== 'overview' && !isHidden && <Objects report={report} />}
      <div
        key={id}
        className={isStale ? 'pane-body stale' : 'pane-body'}
        role="tabpanel"
        aria-labelledby={`tab-${id}`}
        tabIndex={0}
      >
        <Guarded>{standIn ? <p className="empty">{standIn}</p> : <Content />}</Guarded>
      </div>
    </section>
  )
}
