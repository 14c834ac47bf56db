import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState, type ReactNode } from 'react'
import { editView, pickStep } from '../state/scenario/edits.ts'
import { isConcealed, predict, useStore, useView } from '../state/scenario/store.ts'
import { currentStep } from '../state/scenario/view.ts'
import { setPresenting } from './mode.ts'
import './presenter.css'

/** Percentages of the usual size. */
const SIZES = [115, 130, 150, 175, 200]

interface Command {
  label: string
  /** The first is shown. A presenter's remote sends PageUp and PageDown. */
  keys: string[]
  isPossible: boolean
  run: () => void
}

const KEY_LABELS: Record<string, string> = { ArrowLeft: '←', ArrowRight: '→', Escape: 'Esc', r: 'R', '-': '−' }

/** Editors, fields and open menus keep their own keys. */
const isTaken = ({ target, defaultPrevented, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean =>
  defaultPrevented ||
  ctrlKey ||
  metaKey ||
  altKey ||
  document.querySelector(':popover-open') !== null ||
  (target as Element).closest('.editor, input:not([type=checkbox]), textarea, select') !== null

function leave(): void {
  setPresenting(false)
  document.querySelector<HTMLElement>('.verdict')?.focus()
}

function Button({ label, keys: [key = ''], isPossible, run }: Command): ReactNode {
  // Not `disabled`, which would drop the focus at the last step.
  return (
    <button className="button small" aria-disabled={!isPossible} onClick={() => isPossible && run()}>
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

export function Presenter(): ReactNode {
  const bar = useRef<HTMLElement>(null)
  const [size, setSize] = useState(1)
  const step = useStore(({ scenario }) => currentStep(scenario))
  const count = useStore(({ scenario }) => scenario.steps.length)
  const isHidden = useStore(isConcealed)
  const reveal = (): void => predict(null)
  const moves: Command[] = [
    { label: 'Previous', keys: ['ArrowLeft', 'PageUp'], isPossible: step > 0, run: () => pickStep(step - 1) },
    { label: 'Reveal', keys: ['r', 'R'], isPossible: isHidden, run: reveal },
    {
      label: 'Next',
      keys: ['ArrowRight', 'PageDown'],
      isPossible: isHidden || step < count - 1,
      run: isHidden ? reveal : () => pickStep(step + 1),
    },
  ]
  const settings: Command[] = [
    { label: 'Smaller', keys: ['-'], isPossible: size > 0, run: () => setSize(size - 1) },
    { label: 'Larger', keys: ['+', '='], isPossible: size < SIZES.length - 1, run: () => setSize(size + 1) },
    { label: 'Leave', keys: ['Escape'], isPossible: true, run: leave },
  ]
  const onKey = useEffectEvent((event: KeyboardEvent): void => {
    const command = [...moves, ...settings].find(({ keys }) => keys.includes(event.key))
    if (!command || isTaken(event)) return
    event.preventDefault()
    if (command.isPossible) command.run()
  })
  useEffect(() => {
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
    <nav ref={bar} className="presenter" aria-label="Presenter" tabIndex={-1}>
      <div className="row">
        {moves.map((command) => (
          <Button key={command.label} {...command} />
        ))}
        <span className="small soft" aria-live="polite">
          Step {step + 1} of {count}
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
