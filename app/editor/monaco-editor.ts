// One Monaco editor, driven by props.
import type { Finding } from '../../src/workbench/light.ts'
import { textChange } from '../state/history/text-change.ts'
import { labelOf, register, type EditorProps } from './handle.ts'
import { monaco } from './monaco.ts'
import { warmUpEngine } from './warm-up.ts'

export interface MountedEditor {
  update: (props: EditorProps) => void
  dispose: () => void
}

const OPTIONS: monaco.editor.IStandaloneEditorConstructionOptions = {
  automaticLayout: true,
  minimap: { enabled: false },
  lineNumbersMinChars: 3,
  lineDecorationsWidth: 0,
  scrollBeyondLastLine: false,
  padding: { top: 8, bottom: 8 },
  overviewRulerBorder: false,
  hideCursorInOverviewRuler: true,
  renderLineHighlightOnlyWhenFocus: true,
  scrollbar: {
    alwaysConsumeMouseWheel: false,
    useShadows: false,
    verticalScrollbarSize: 10,
    horizontalScrollbarSize: 10,
  },
  renderFinalNewline: 'on',
  fixedOverflowWidgets: true,
  wordBasedSuggestions: 'off',
  // What people type and paste must reach the engine as it is, mistakes included.
  autoClosingBrackets: 'never',
  autoClosingQuotes: 'never',
  autoIndent: 'keep',
  unusualLineTerminators: 'off',
  // The newer input is quicker, but it has been reported to lose keys, and to extensions it is no text field.
  editContext: false,
  // A screen reader's copy of the text is laid out at each keystroke, so it holds the lines near the caret alone.
  accessibilityPageSize: 20,
  // Its layer would be worked out for every visible line at each keystroke. Selected spaces and tabs show without it.
  experimentalWhitespaceRendering: 'off',
}

const markersOf = ({ sort, message, places }: Finding): monaco.editor.IMarkerData[] =>
  places.map(({ line, column, endLine, endColumn }) => ({
    severity: sort === 'error' ? monaco.MarkerSeverity.Error : monaco.MarkerSeverity.Warning,
    message,
    startLineNumber: line,
    startColumn: column,
    endLineNumber: endLine,
    endColumn,
  }))

/** Tab indents once the user has clicked or typed here. On the way through, or after Escape, it moves on. */
function avoidKeyboardTrap(editor: monaco.editor.IStandaloneCodeEditor): void {
  const tabMovesOn = (tabFocusMode: boolean): void => {
    if (editor.getRawOptions().tabFocusMode !== tabFocusMode) editor.updateOptions({ tabFocusMode })
  }
  tabMovesOn(true)
  editor.onDidBlurEditorText(() => tabMovesOn(true))
  editor.onMouseUp(() => tabMovesOn(false))
  editor.onKeyDown(({ browserEvent: { key } }) => {
    if (key !== 'Tab' && key !== 'Shift') tabMovesOn(key === 'Escape')
  })
}

/** The type and its wrapping follow the host's CSS, so that whatever scales the page scales the editor. */
function followFont(editor: monaco.editor.IStandaloneCodeEditor, host: HTMLElement): void {
  const apply = (): void => {
    const { fontFamily, fontSize, lineHeight, whiteSpace } = getComputedStyle(host)
    editor.updateOptions({
      fontFamily,
      fontSize: Number.parseFloat(fontSize),
      lineHeight: Number.parseFloat(lineHeight),
      wordWrapOverride1: whiteSpace === 'pre-wrap' ? 'on' : 'inherit',
    })
  }
  apply()
  editor.onDidLayoutChange(() => requestAnimationFrame(apply))
}

/** A button that mends the text goes away with the mistake, and the focus would fall to the page. */
const hasLostFocus = ({ activeElement, body }: Document): boolean =>
  activeElement === body || Boolean(activeElement?.matches(':disabled'))

/** Takes a text that was changed elsewhere, as by an undo or a mend, and shows the place that changed. */
function takeText(editor: monaco.editor.IStandaloneCodeEditor, model: monaco.editor.ITextModel, text: string): void {
  const { start, end, inserted } = textChange(model.getValue(), text.replace(/\r\n?|\n/g, model.getEOL()))
  const range = monaco.Range.fromPositions(model.getPositionAt(start), model.getPositionAt(end))
  model.applyEdits([{ range, text: inserted }])
  const caret = model.getPositionAt(inserted.includes('\n') ? start : start + inserted.length)
  editor.setPosition(caret)
  editor.revealPositionInCenterIfOutsideViewport(caret, monaco.editor.ScrollType.Immediate)
  if (hasLostFocus(document)) editor.focus()
}

/** `caret` is where the plain editor's selection was, if that had the focus. */
export function mountEditor(
  host: HTMLElement,
  initial: EditorProps,
  caret?: { start: number; end: number },
): MountedEditor {
  let props = initial
  let isSetting = false
  const { name } = initial
  const model = monaco.editor.createModel(initial.text, 'yaml', monaco.Uri.parse(`editor:/${name}`))
  // Coloured brackets would have every visible line drawn anew at each keystroke.
  const bracketColorizationOptions = { enabled: false, independentColorPoolPerBracketType: false }
  model.updateOptions({ tabSize: 2, indentSize: 2, insertSpaces: true, bracketColorizationOptions })
  const editor = monaco.editor.create(host, { ...OPTIONS, model })
  const followLanguage = (): void => {
    const { language = 'yaml' } = props
    monaco.editor.setModelLanguage(model, language)
    editor.updateOptions({
      ariaLabel: `${labelOf(props)}. Press Escape, then Tab, to leave the editor.`,
      wordWrap: language === 'kubectl' ? 'on' : 'off',
    })
  }
  followLanguage()
  /** The last text that the page and the model agreed on. */
  let agreed = initial.text
  avoidKeyboardTrap(editor)
  followFont(editor, host)
  editor.onDidFocusEditorText(() => void warmUpEngine())
  model.onDidChangeContent(() => {
    if (!isSetting) props.onChange((agreed = model.getValue()))
  })
  const unregister = register(name, {
    reveal({ line, column }) {
      host.scrollIntoView({ block: 'nearest' })
      editor.setPosition({ lineNumber: line, column })
      editor.revealLineInCenterIfOutsideViewport(line)
      editor.focus()
    },
    scrollTo: (line) => editor.setScrollTop(editor.getTopForLineNumber(line)),
    showLines: (first, last) => editor.revealLinesInCenter(first, last, monaco.editor.ScrollType.Immediate),
    scrollBy: (lines) =>
      editor.setScrollTop(editor.getScrollTop() + lines * editor.getOption(monaco.editor.EditorOption.lineHeight)),
  })
  if (caret) {
    editor.setSelection(
      monaco.Selection.fromPositions(model.getPositionAt(caret.start), model.getPositionAt(caret.end)),
    )
    editor.revealPositionInCenter(model.getPositionAt(caret.end), monaco.editor.ScrollType.Immediate)
    editor.focus()
  }
  const mark = (): void => monaco.editor.setModelMarkers(model, 'server', props.findings.flatMap(markersOf))
  const scrollToStart = (): void => {
    if (props.startLine) editor.revealLineInCenter(props.startLine, monaco.editor.ScrollType.Immediate)
  }
  mark()
  if (!caret) scrollToStart()
  return {
    update(next) {
      const before = props
      props = next
      if (next.language !== before.language) {
        followLanguage()
        if (next.identity === before.identity && hasLostFocus(document)) editor.focus()
      }
      isSetting = true
      if (next.identity !== before.identity) model.setValue(next.text)
      else if (next.text !== agreed) takeText(editor, model, next.text)
      isSetting = false
      agreed = next.text
      if (next.identity !== before.identity) scrollToStart()
      if (next.findings !== before.findings) mark()
    },
    dispose() {
      unregister()
      editor.dispose()
      model.dispose()
    },
  }
}
