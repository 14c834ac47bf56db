// Splits a file into documents and reads each as kubectl does.
import yaml from 'js-yaml'
import type { Json } from '../field/json.ts'

/** Why kubectl gives up. Lines and columns count from 1, in the whole text. */
export interface Problem {
  message: string
  line?: number
  column?: number
}

export type Document = { line: number } & ({ value: Json } | { problem: Problem })

export function readYaml(text: string): { value: Json } | { problem: Problem } {
  try {
    return { value: (yaml.load(text, { schema: yaml.CORE_SCHEMA, json: true }) ?? null) as Json }
  } catch (error) {
    const { reason, mark } = error as yaml.YAMLException
    return { problem: { message: reason, line: mark.line + 1, column: mark.column + 1 } }
  }
}

/** Empty documents are left out. */
export function readDocuments(text: string): Document[] {
  let line = 1
  return text.split(/^---.*$/m).flatMap((part) => {
    const document = { line, ...readYaml(part) }
    line += part.split('\n').length - 1
    return 'value' in document && document.value === null ? [] : [document]
  })
}
