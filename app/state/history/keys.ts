// Ctrl+Z and its like act on the scenario's history, wherever the focus is.
import { redo, undo } from './history.ts'

/** The text areas of the plain editor and of Monaco. */
const EDITORS = '.plain-editor, .monaco-editor .inputarea'
/** A search box or a form's field keeps the browser's own undo. */
const OTHER_TEXT_FIELDS = 'textarea, input:not([type=checkbox], [type=radio])'

function actionOf({ key, code, ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent): (() => void) | undefined {
  if (!(ctrlKey || metaKey) || altKey) return undefined
  // On a layout with no Latin letters, the key's place counts.
  const letter = /^[ -~]$/.test(key) ? key.toLowerCase() : code.replace(/^Key/, '').toLowerCase()
  if (letter === 'z') return shiftKey ? redo : undo
  return letter === 'y' && ctrlKey && !shiftKey ? redo : undefined
}

const isIn = ({ target }: Event, selector: string): boolean => target instanceof Element && target.matches(selector)

function takeOver(event: Event, action: () => void): void {
  event.preventDefault()
  event.stopPropagation()
  action()
}

export function followUndoKeys(): void {
  const onKey = (event: KeyboardEvent): void => {
    const action = actionOf(event)
    if (action && (isIn(event, EDITORS) || !isIn(event, OTHER_TEXT_FIELDS))) takeOver(event, action)
  }
  // The browser's Edit menu and a phone's undo gesture send these.
  const onInput = (event: InputEvent): void => {
    if (event.inputType === 'historyUndo' && isIn(event, EDITORS)) takeOver(event, undo)
    if (event.inputType === 'historyRedo' && isIn(event, EDITORS)) takeOver(event, redo)
  }
  addEventListener('keydown', onKey, { capture: true })
  addEventListener('beforeinput', onInput, { capture: true })
}
