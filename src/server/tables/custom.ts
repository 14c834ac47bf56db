// The columns that a CRD declares.
import type { KubeObject } from '../../kinds/kind.ts'
import type { CustomResourceColumnDefinition } from '../../schema/generated/types/apiextensions-v1.ts'
import { jsonText, plainText } from '../../values/go-text.ts'
import { isNumber, type Json } from '../../values/json.ts'
import { Evaluator } from '../../values/jsonpath/evaluate.ts'
import { JsonPathError, parseTemplate } from '../../values/jsonpath/parse.ts'
import { readTime } from '../../values/time.ts'
import { AGE, ageText, NAME } from './cells.ts'
import type { Column, TableContext } from './table.ts'

/** A value that isn't of the column's type leaves the cell empty. */
function cellText(type: string, value: Json | undefined, context: TableContext): string {
  if (value === undefined || value === null) return ''
  if (type === 'string') return typeof value === 'object' ? jsonText(value) : plainText(value)
  if (type === 'boolean') return typeof value === 'boolean' ? `${value}` : ''
  if (type === 'date' && typeof value === 'string')
    return 'problem' in readTime(value) ? '<invalid>' : ageText(value, context)
  if (type === 'date' || !isNumber(value)) return ''
  return plainText(type === 'integer' && typeof value === 'number' ? Math.trunc(value) : value)
}

function orNothing<T>(compute: () => T): T | undefined {
  try {
    return compute()
  } catch (error) {
    if (error instanceof JsonPathError) return undefined
    throw error
  }
}

/** From the first path that it can't read, the server leaves the columns out. */
export function customColumns(declared: CustomResourceColumnDefinition[] = []): Column<KubeObject>[] {
  if (declared.length === 0) return [NAME, AGE]
  const columns = [NAME]
  const evaluator = new Evaluator()
  for (const { name, type, priority, jsonPath } of declared) {
    const template = orNothing(() => parseTemplate(`{${jsonPath}}`))
    if (!template) break
    columns.push({
      name,
      ...(priority && { wide: true }),
      cell: (object, context) =>
        cellText(
          type,
          orNothing(() => evaluator.values(template, object)[0]),
          context,
        ),
    })
  }
  return columns
}
