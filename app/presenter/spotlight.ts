// Brings what a step is about into view, and scrolls by key: the room can't reach for a scroll bar.
import { useEffect } from 'react'
import { handles } from '../editor/handle.ts'
import { isConcealed, useStore, useView } from '../state/scenario/store.ts'

/** What a view of the Result is about, the most telling first. */
const SUBJECTS = [
  '.loop-verdict',
  '.line.tone-conflict',
  '.dropped[open]',
  '.line:is(.added, .removed):not(.long)',
  '.line:is(.added, .removed)',
  '.request .view-bar',
]
/** The share of a pane that stays above its subject. */
const LEAD = 0.2
const LINES_PER_KEY = 4

/** Aborts when the presenter scrolls, who then keeps the view until the next result. */
let following = new AbortController()

function showSubject(pane: Element): void {
  const subject = SUBJECTS.map((selector) => pane.querySelector(selector)).find((found) => found !== null)
  if (!subject) return pane.scrollTo({ top: 0 })
  const { top, bottom } = subject.getBoundingClientRect()
  const offset = pane.scrollTop - pane.getBoundingClientRect().top
  const isNearTheTop = bottom + offset < pane.clientHeight * 0.6
  const lead = subject.matches('.line') ? pane.clientHeight * LEAD : 8
  pane.scrollTo({ top: isNearTheTop ? 0 : top + offset - lead })
}

/** A view fills in after its answer has come, so the subject is looked for at each change. */
function followResult(): () => void {
  const { signal } = (following = new AbortController())
  const results = document.querySelector('.results')
  const show = (): void => results?.querySelectorAll('.result > .pane-body').forEach(showSubject)
  const observer = new MutationObserver(show)
  if (results) observer.observe(results, { childList: true, subtree: true })
  signal.addEventListener('abort', () => observer.disconnect())
  for (const type of ['wheel', 'pointerdown', 'keydown'])
    results?.addEventListener(type, () => following.abort(), { signal, passive: true })
  show()
  return () => following.abort()
}

export function useSpotlight(): void {
  const answer = useStore((state) => (isConcealed(state) ? undefined : state.latest))
  const tab = useView('tab')
  useEffect(followResult, [answer, tab])

  const step = answer?.report.step
  const opened = useStore((state) => state.opened)
  // Only on arriving at a step: while somebody types, the editor must stay with the caret.
  useEffect(() => {
    if (step === undefined || document.activeElement?.closest('.editor')) return
    const findings = useStore.getState().latest?.report.steps[step]?.findings ?? []
    const lines = findings.flatMap(({ places }) => places.map(({ line }) => line))
    if (lines.length > 0) handles.get('Submitted')?.showLines?.(Math.min(...lines), Math.max(...lines))
  }, [step, opened])
}

/** Scrolls the upper of Result and Errors, and the other once that is at its end. */
export function scrollAnswer(direction: 1 | -1): void {
  following.abort()
  const panes = [...document.querySelectorAll('.results .pane-body')].sort(
    (one, other) => direction * (one.getBoundingClientRect().top - other.getBoundingClientRect().top),
  )
  const hasMore = ({ scrollTop, scrollHeight, clientHeight }: Element): boolean =>
    clientHeight > 0 && (direction > 0 ? scrollTop + clientHeight < scrollHeight - 1 : scrollTop > 0)
  const pane = panes.find(hasMore)
  pane?.scrollBy({ top: direction * LINES_PER_KEY * Number.parseFloat(getComputedStyle(pane).lineHeight) })
}

export const scrollText = (direction: 1 | -1): void => handles.get('Submitted')?.scrollBy?.(direction * LINES_PER_KEY)
