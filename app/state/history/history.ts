// One undo history for the whole scenario. It watches the store, so it covers every edit, whoever makes it.
import { create } from 'zustand'
import type { Scenario } from '../../../src/workbench/light.ts'
import { dropPassingNotice, notify } from '../notices.ts'
import { openScenario, useStore, type State } from '../scenario/store.ts'
import { AUTHORED_VIEW_KEYS, changesBetween, typedField } from './changes.ts'

const MOST_ENTRIES = 500
/** Each entry may hold a text of its own, so the history of a huge text is shorter. */
const MOST_CHARACTERS = 100_000_000
/** Keystrokes in one field are one edit, until a pause of this many milliseconds. */
const TYPING_PAUSE = 1500
/** Undo shows the step and the object that were edited. The open tab and panels stay. */
const RESTORED_VIEW_KEYS = [...AUTHORED_VIEW_KEYS, 'step', 'document', 'object', 'cluster']

/** The state on the other side of an edit. */
interface Entry extends Pick<State, 'scenario' | 'blankExisting'> {
  /** What the page said of that edit. */
  message?: string
}

export const useHistory = create<{ past: Entry[]; future: Entry[] }>(() => ({ past: [], future: [] }))

let isPaused = false
/** Changes that one click or keystroke makes, one after the other, are one edit. */
let isWithinEdit = false
let typing: { field: string; at: number } | undefined

const entryOf = ({ scenario, blankExisting }: State): Entry => ({ scenario, blankExisting })

/** Whether the change that is being made is the user's own edit, as opposed to an undo or an adjustment. */
export const isRecording = (): boolean => !isPaused

/** For a change that follows from an edit or from moving about, and that is not to be undone by itself. */
export function outsideHistory(change: () => void): void {
  const wasPaused = isPaused
  isPaused = true
  try {
    change()
  } finally {
    isPaused = wasPaused
  }
}

function remember(entry: Entry): void {
  const { cluster = '', steps } = entry.scenario
  const longest = Math.max(cluster.length, ...steps.map(({ submitted }) => submitted.length))
  const room = Math.max(2, Math.min(MOST_ENTRIES, Math.floor(MOST_CHARACTERS / longest)))
  useHistory.setState(({ past }) => ({ past: [...past, entry].slice(-room), future: [] }))
}

function record(state: State, before: State): void {
  const changes = changesBetween(before.scenario, state.scenario)
  if (changes.length === 0 || isWithinEdit) return
  isWithinEdit = true
  queueMicrotask(() => (isWithinEdit = false))
  const field = typedField(changes)
  const now = performance.now()
  const goesOnTyping = typing !== undefined && typing.field === field && now - typing.at < TYPING_PAUSE
  typing = field === undefined ? undefined : { field, at: now }
  if (!goesOnTyping) remember(entryOf(before))
  dropPassingNotice()
}

/** Call it once, before the first scenario is opened. */
export function followEdits(): void {
  useStore.subscribe((state, before) => {
    if (state.opened !== before.opened) {
      typing = undefined
      useHistory.setState({ past: [], future: [] })
    } else if (state.scenario !== before.scenario && !isPaused) record(state, before)
  })
}

/** Opens a scenario in such a way that Undo leads back to the work that it replaces. */
export function openAsEdit(scenario: Scenario): void {
  const { past } = useHistory.getState()
  const replaced = entryOf(useStore.getState())
  openScenario(scenario)
  useHistory.setState({ past })
  remember(replaced)
}

function restore({ scenario, blankExisting }: Entry): void {
  const shown = Object.entries(useStore.getState().scenario.view ?? {})
  const restored = Object.entries(scenario.view ?? {})
  const entries = [
    ...shown.filter(([key]) => !RESTORED_VIEW_KEYS.includes(key)),
    ...restored.filter(([key]) => RESTORED_VIEW_KEYS.includes(key)),
  ]
  const { view: _view, ...content } = scenario
  const next = entries.length > 0 ? { ...content, view: Object.fromEntries(entries) } : content
  typing = undefined
  outsideHistory(() => useStore.setState({ scenario: next, blankExisting }))
  showLastMessage()
}

function showLastMessage(): void {
  const message = useHistory.getState().past.at(-1)?.message
  if (message) notify({ tone: 'info', message, action: { label: 'Undo', run: undo }, untilNextEdit: true })
  else dropPassingNotice()
}

export function undo(): void {
  const { past, future } = useHistory.getState()
  const entry = past.at(-1)
  if (!entry) return
  const left = { ...entryOf(useStore.getState()), message: entry.message }
  useHistory.setState({ past: past.slice(0, -1), future: [...future, left] })
  restore(entry)
}

export function redo(): void {
  const { past, future } = useHistory.getState()
  const entry = future.at(-1)
  if (!entry) return
  const left = { ...entryOf(useStore.getState()), message: entry.message }
  useHistory.setState({ past: [...past, left], future: future.slice(0, -1) })
  restore(entry)
}

/** Says what the edit that was just made has removed, with a button that undoes it. */
export function offerUndo(message: string): void {
  const { past } = useHistory.getState()
  const last = past.at(-1)
  if (!last) return
  typing = undefined
  useHistory.setState({ past: past.with(-1, { ...last, message }) })
  showLastMessage()
}
