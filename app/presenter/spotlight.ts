// Brings what a step is about into view, and scrolls by key: the room can't reach for a scroll bar.
import { useEffect } from 'react'
import { handles } from '../editor/handle.ts'
import type { Answered } from '../state/answers/state.ts'
import { submittedStep } from '../state/scenario/edits.ts'
import { isConcealed, useStore, useView } from '../state/scenario/store.ts'
import { currentStep } from '../state/scenario/view.ts'
import { newKeysOf, subjectLines, termsOf } from './subject.ts'

const CHANGED_LINE = '.line:is(.added, .removed):not(.long)'
/** The share of a pane that stays above a line. */
const LEAD = 0.2
const LINES_PER_KEY = 3
const MOST_TERMS = 20

/** Each aborts when the presenter scrolls there, who then keeps the view until the next result. */
const following = { text: new AbortController(), answer: new AbortController() }

/** Calls `show` now, and whenever the element gets new children or another size, until the presenter takes over. */
function follow(what: keyof typeof following, element: Element | null, show: () => void): () => void {
  const controller = (following[what] = new AbortController())
  const { signal } = controller
  // By the next frame an editor has taken its new size too.
  const showSoon = (): void => void requestAnimationFrame(() => signal.aborted || show())
  const children = new MutationObserver(showSoon)
  const size = new ResizeObserver(showSoon)
  signal.addEventListener('abort', () => [children, size].forEach((observer) => observer.disconnect()))
  if (element) {
    children.observe(element, { childList: true, subtree: what === 'answer' })
    size.observe(element)
    for (const type of ['wheel', 'pointerdown', 'focusin'])
      element.addEventListener(type, () => controller.abort(), { signal, capture: true, passive: true })
  }
  return () => controller.abort()
}

function subjectIn(pane: Element, terms: string[]): Element | undefined {
  const first = (selector: string): Element | undefined => pane.querySelector(selector) ?? undefined
  const firstNamed = (selector: string): Element | undefined => {
    const lines = [...pane.querySelectorAll(selector)]
    const naming = (term: string): Element | undefined =>
      lines.find((line) => line.querySelector('.line-text')?.textContent.includes(term))
    return terms.map(naming).find((line) => line !== undefined)
  }
  // Where one side of a comparison is refused, the two verdicts at its top are the subject.
  if (first('.sides .badge.refused')) return undefined
  return (
    first('.loop-verdict, .line.tone-conflict') ??
    firstNamed(CHANGED_LINE) ??
    first(CHANGED_LINE) ??
    first('.dropped[open]') ??
    firstNamed('.line.marked:not(.long)') ??
    firstNamed('.line:not(.long)') ??
    first('.request .line')
  )
}

function showResult(pane: Element, { scenario, report }: Answered): void {
  const step = submittedStep(scenario)
  const subject = subjectIn(
    pane,
    [...termsOf(step), ...newKeysOf(step, scenario.steps.slice(0, report.step))].slice(0, MOST_TERMS),
  )
  if (!subject) return pane.scrollTo({ top: 0 })
  const { top, bottom } = subject.getBoundingClientRect()
  const offset = pane.scrollTop - pane.getBoundingClientRect().top
  const isNearTheTop = bottom + offset < pane.clientHeight / 2
  const stickyHeight = pane.querySelector('.sides')?.clientHeight ?? 0
  const lead = subject.matches('.line') ? stickyHeight + (pane.clientHeight - stickyHeight) * LEAD : 8
  pane.scrollTo({ top: isNearTheTop ? 0 : top + offset - lead })
}

/** While the verdict is hidden, the errors don't choose the lines: that would give it away. */
function showText(): void {
  const state = useStore.getState()
  const index = currentStep(state.scenario)
  const findings = isConcealed(state) ? [] : (state.latest?.report.steps[index]?.findings ?? [])
  const lines = subjectLines(submittedStep(state.scenario), state.scenario.steps.slice(0, index), findings)
  const [first = 1] = lines
  handles.get('Submitted')?.showLines?.(first, lines.at(-1) ?? first)
}

export function useSpotlight(): void {
  const answer = useStore((state) => (isConcealed(state) ? undefined : state.latest))
  const tab = useView('tab')
  useEffect(() => {
    const pane = document.querySelector('.result > .pane-body')
    return pane && answer ? follow('answer', pane, () => showResult(pane, answer)) : undefined
  }, [answer, tab])

  const arrival = useStore(({ opened, scenario }) => `${opened}/${currentStep(scenario)}`)
  const answeredStep = answer?.report.step
  useEffect(() => {
    const editor = document.querySelector('.editors > :last-child .editor')
    // While somebody types, the editor stays with the caret.
    return editor?.matches(':focus-within') ? undefined : follow('text', editor, showText)
  }, [arrival, answeredStep])
}

/** Scrolls the upper of Result and Errors, and the other once that is at its end. */
export function scrollAnswer(direction: 1 | -1): void {
  following.answer.abort()
  const panes = [...document.querySelectorAll('.results .pane-body')].sort(
    (one, other) => direction * (one.getBoundingClientRect().top - other.getBoundingClientRect().top),
  )
  const hasMore = ({ scrollTop, scrollHeight, clientHeight }: Element): boolean =>
    clientHeight > 0 && (direction > 0 ? scrollTop + clientHeight < scrollHeight - 1 : scrollTop > 0)
  const pane = panes.find(hasMore)
  pane?.scrollBy({ top: direction * LINES_PER_KEY * Number.parseFloat(getComputedStyle(pane).lineHeight) })
}

export function scrollText(direction: 1 | -1): void {
  following.text.abort()
  handles.get('Submitted')?.scrollBy?.(direction * LINES_PER_KEY)
}
