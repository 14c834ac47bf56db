// A kubectl command line in Monaco: its colours, and completion from the worker.
import type * as Monaco from 'monaco-editor/editor'
import { mainLane } from '../state/answers/lane.ts'
import { useStore } from '../state/scenario/store.ts'
import { currentStep } from '../state/scenario/view.ts'

export function registerCommandLanguage({ languages, Range }: typeof Monaco): void {
  const { CompletionItemKind } = languages
  const kinds = {
    command: CompletionItemKind.Function,
    flag: CompletionItemKind.Property,
    type: CompletionItemKind.Class,
    name: CompletionItemKind.Variable,
    value: CompletionItemKind.EnumMember,
  }
  languages.register({ id: 'kubectl' })
  languages.setLanguageConfiguration('kubectl', { comments: { lineComment: '#' }, wordPattern: /[^\s=,/'"]+/g })
  languages.setMonarchTokensProvider('kubectl', {
    tokenizer: {
      root: [
        [/#.*/, 'comment'],
        [/--?[a-z][\w-]*/i, 'type'],
        [/(?:'[^']*'?|"[^"]*"?|[^\s'"])+/, ''],
      ],
    },
  })
  languages.registerCompletionItemProvider('kubectl', {
    triggerCharacters: [' ', '-', '/', '=', ','],
    async provideCompletionItems(model, position) {
      const { scenario } = useStore.getState()
      const step = model.uri.path === '/Existing' ? 0 : currentStep(scenario)
      const offset = model.getOffsetAt(position)
      const { value } = await mainLane.ask('completeCommand', [scenario, step, model.getValue(), offset])
      if (!value) return undefined
      const range = Range.fromPositions(model.getPositionAt(value.from), model.getPositionAt(value.to))
      const suggestions = value.items.map(({ label, detail, kind }) => ({
        label: { label, description: detail },
        kind: kinds[kind],
        insertText: label,
        range,
      }))
      return { suggestions }
    },
  })
}
