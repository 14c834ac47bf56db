import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState, type ReactNode } from 'react'
import { visit } from '../state/address/address.ts'
import { editView, pickStep } from '../state/scenario/edits.ts'
import { isConcealed, predict, useStore, useView } from '../state/scenario/store.ts'
import { currentStep } from '../state/scenario/view.ts'
import { keepVerdictsHidden, neighboursOf } from './lessons.ts'
import { setPresenting } from './mode.ts'
import './presenter.css'
import { scrollAnswer, scrollText, useSpotlight } from './spotlight.ts'

/** Percentages of the usual size. */
const SIZES = [115, 130, 150, 175, 200]

interface Command {
  label: string
  /** The first is shown. A presenter's remote sends PageUp and PageDown. */
  keys: string[]
  isPossible: boolean
  /** For a command that switches something on and off. */
  isOn?: boolean
  run: () => void
}

const KEY_LABELS: Record<string, string> = { ArrowLeft: '←', ArrowRight: '→', Escape: 'Esc', r: 'R', e: 'E', '-': '−' }
const SCROLL_KEYS: Record<string, 1 | -1> = { ArrowUp: -1, ArrowDown: 1 }

/** Editors, fields and open menus keep their own keys. */
const isTaken = ({ target, defaultPrevented, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean =>
  defaultPrevented ||
  ctrlKey ||
  metaKey ||
  altKey ||
  document.querySelector(':popover-open') !== null ||
  (target instanceof Element && target.closest('.editor, input:not([type=checkbox]), textarea, select') !== null)

function leave(): void {
  setPresenting(false)
  document.querySelector<HTMLElement>('.verdict')?.focus()
}

function Button({ label, keys: [key = ''], isPossible, isOn, run }: Command): ReactNode {
  // Not `disabled`, which would drop the focus at the last step.
  return (
    <button
      className="button small"
      aria-disabled={!isPossible}
      aria-pressed={isOn}
      onClick={() => isPossible && run()}
    >
      {label} <kbd aria-hidden>{KEY_LABELS[key] ?? key}</kbd>
    </button>
  )
}

function PredictSwitch(): ReactNode {
  const isOn = useView('predict') ?? false
  const toggle = (): void => {
    useStore.setState({ predictions: {} })
    editView({ predict: !isOn || undefined })
  }
  return (
    <label className="check small">
      <input type="checkbox" checked={isOn} onChange={toggle} />
      Hide verdicts
    </label>
  )
}

/** Past either end of a lesson lies its neighbour in the list. */
function useMoves(step: number, count: number): Command[] {
  const { before, after } = neighboursOf(useStore(({ scenario }) => scenario.title))
  const isHidden = useStore(isConcealed)
  const isLast = step === count - 1
  const reveal = (): void => predict(null)
  const goBack = (): void => {
    if (step > 0) pickStep(step - 1)
    else if (before) void visit(`#lesson/${before.name}/${before.stepCount}`)
  }
  const goOn = (): void => {
    if (isHidden) reveal()
    else if (!isLast) pickStep(step + 1)
    else if (after) void visit(`#lesson/${after.name}/1`)
  }
  return [
    { label: 'Previous', keys: ['ArrowLeft', 'PageUp'], isPossible: step > 0 || before !== undefined, run: goBack },
    { label: 'Reveal', keys: ['r', 'R'], isPossible: isHidden, run: reveal },
    {
      label: isLast && after && !isHidden ? 'Next lesson' : 'Next',
      keys: ['ArrowRight', 'PageDown'],
      isPossible: isHidden || !isLast || after !== undefined,
      run: goOn,
    },
  ]
}

export function Presenter(): ReactNode {
  const bar = useRef<HTMLElement>(null)
  const [size, setSize] = useState(1)
  const [showsExisting, setShowsExisting] = useState(false)
  const step = useStore(({ scenario }) => currentStep(scenario))
  const count = useStore(({ scenario }) => scenario.steps.length)
  const moves = useMoves(step, count)
  useSpotlight()
  useEffect(keepVerdictsHidden, [])
  const settings: Command[] = [
    {
      label: 'Existing',
      keys: ['e', 'E'],
      isPossible: true,
      isOn: showsExisting,
      run: () => setShowsExisting(!showsExisting),
    },
    { label: 'Smaller', keys: ['-'], isPossible: size > 0, run: () => setSize(size - 1) },
    { label: 'Larger', keys: ['+', '='], isPossible: size < SIZES.length - 1, run: () => setSize(size + 1) },
    { label: 'Leave', keys: ['Escape'], isPossible: true, run: leave },
  ]
  const onKey = useEffectEvent((event: KeyboardEvent): void => {
    const command = [...moves, ...settings].find(({ keys }) => keys.includes(event.key))
    const direction = SCROLL_KEYS[event.key]
    if (!(command ?? direction) || isTaken(event)) return
    event.preventDefault()
    if (direction) (event.shiftKey ? scrollText : scrollAnswer)(direction)
    else if (command?.isPossible) command.run()
  })
  // Before the bar is painted, or a key pressed at first sight of it would be lost.
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event)
    bar.current?.focus({ preventScroll: true })
    addEventListener('keydown', listener)
    return () => removeEventListener('keydown', listener)
  }, [])
  useLayoutEffect(() => {
    const { style } = document.documentElement
    style.setProperty('--presented-size', `${SIZES[size]}%`)
    return () => void style.removeProperty('--presented-size')
  }, [size])

  return (
    <nav
      ref={bar}
      className={showsExisting ? 'presenter with-existing' : 'presenter'}
      aria-label="Presenter"
      tabIndex={-1}
    >
      <div className="row">
        {moves.map((command) => (
          <Button key={command.label} {...command} />
        ))}
        <span className="small soft" aria-live="polite">
          Step {step + 1} of {count}
        </span>
        <span className="small soft scroll-keys" title="With Shift they scroll the submitted text.">
          Scroll <kbd>↑ ↓</kbd>
        </span>
      </div>
      <div className="row">
        <PredictSwitch />
        {settings.map((command) => (
          <Button key={command.label} {...command} />
        ))}
      </div>
    </nav>
  )
}
