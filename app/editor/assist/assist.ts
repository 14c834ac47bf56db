// Completion and hover. The worker knows the shapes; this only asks it, and speaks Monaco.
import type * as Monaco from 'monaco-editor/editor'
import type { FieldInfo, Spot } from '../../../src/workbench/light-views.ts'
import { mainLane, type Value } from '../../state/answers/lane.ts'
import { useStore } from '../../state/scenario/store.ts'
import { currentStep } from '../../state/scenario/view.ts'
import { describe, heading } from './describe.ts'

type Range = NonNullable<Value<'hover'>>['range']
type Item = Monaco.languages.CompletionItem & { field?: FieldInfo }

const rangeOf = ({ start, end }: Range): Monaco.IRange => ({
  startLineNumber: start.line,
  startColumn: start.column,
  endLineNumber: end.line,
  endColumn: end.column,
})

function spotOf(model: Monaco.editor.ITextModel, { lineNumber, column }: Monaco.Position): Spot {
  const { path } = model.uri
  const step = path === '/Existing' ? 0 : currentStep(useStore.getState().scenario)
  const isManifest = path === '/Cluster' || path === '/Edited'
  return { step, text: model.getValue(), line: lineNumber, column, isManifest }
}

/** A key with its colon, and the start of its value on the next line where that is a block. */
function insertion({ name, form }: FieldInfo, line: string, { start, end }: Range): string {
  if (/^\s*:/.test(line.slice(end.column - 1))) return name
  const indent = ' '.repeat(start.column - 1)
  if (/[{,]\s*$/.test(line.slice(0, start.column - 1))) return `${name}: `
  return form === 'list' ? `${name}:\n${indent}- ` : form === 'object' ? `${name}:\n${indent}  ` : `${name}: `
}

/** YAML would read these as something other than text. */
const NEEDS_QUOTES = /^(y|n|yes|no|on|off|null|~)$|^[^a-z]|: /i

/** In milliseconds. The keystroke's result is painted first. */
const AFTER_THE_RESULT = 70

export function registerAssist({ editor, languages }: typeof Monaco): void {
  // To Monaco a key without its colon is a string. Enter after a whole word must still break the line.
  editor.onDidCreateEditor((created) =>
    queueMicrotask(() =>
      created.updateOptions({
        quickSuggestions: { strings: true },
        quickSuggestionsDelay: AFTER_THE_RESULT,
        acceptSuggestionOnEnter: 'smart',
      }),
    ),
  )

  const { CompletionItemKind, CompletionItemInsertTextRule } = languages
  languages.registerCompletionItemProvider('yaml', {
    triggerCharacters: [' ', '.', '?', '{'],
    async provideCompletionItems(model, position, { triggerCharacter }) {
      const line = model.getLineContent(position.lineNumber)
      const before = line.slice(0, position.column - 1)
      const opensValue = triggerCharacter === ' '
      if (opensValue && !before.endsWith(': ')) return undefined
      if (triggerCharacter && !opensValue && !/xpression/.test(model.getValue())) return undefined
      const { value } = await mainLane.ask('completions', [useStore.getState().scenario, spotOf(model, position)])
      if (!value || value.range.start.line !== value.range.end.line) return undefined
      const { isExpression = false } = value
      // A space is a cue only before a value of the YAML, and the other characters only inside an expression.
      if (triggerCharacter && opensValue === isExpression) return undefined
      const range = rangeOf(value.range)
      const fields = value.fields.map((field): Item => ({
        field,
        range,
        label: { label: field.name, description: field.required ? `${field.type}, required` : field.type },
        kind: CompletionItemKind.Property,
        sortText: `${field.required && !isExpression ? 0 : 1}${field.name}`,
        insertText: isExpression ? field.name : insertion(field, line, value.range),
        insertTextRules: CompletionItemInsertTextRule.KeepWhitespace,
        command:
          field.form === 'scalar' && !isExpression
            ? { id: 'editor.action.triggerSuggest', title: 'Suggest a value' }
            : undefined,
      }))
      const values = value.values.map((label): Item => ({
        label,
        range,
        kind: CompletionItemKind.EnumMember,
        insertText: NEEDS_QUOTES.test(label) || /^(True|False)$/.test(label) ? JSON.stringify(label) : label,
      }))
      return { suggestions: [...fields, ...values] }
    },
    resolveCompletionItem: async (item: Item) =>
      item.field ? { ...item, documentation: { value: (await describe(item.field)).join('\n\n') } } : item,
  })

  languages.registerHoverProvider('yaml', {
    async provideHover(model, position) {
      const { value } = await mainLane.ask('hover', [useStore.getState().scenario, spotOf(model, position)])
      if (!value) return undefined
      return {
        range: rangeOf(value.range),
        contents: [{ value: [heading(value.field), ...(await describe(value.field))].join('\n\n') }],
      }
    },
  })
}
