// `-o custom-columns` and `--sort-by`: a JSONPath for each object.
import { plainText, quote, typeText } from '../../../../values/go-text.ts'
import { compareText, isNumber, type Json, type JsonObject } from '../../../../values/json.ts'
import { Evaluator } from '../../../../values/jsonpath/evaluate.ts'
import { parseTemplate, withBraces, type Template } from '../../../../values/jsonpath/parse.ts'
import { readQuantity } from '../../../../values/quantity.ts'
import { BareError, CommandError } from '../failure.ts'
import { withJsonPath } from './printer.ts'
import { aligned } from './table.ts'

export interface CustomColumn {
  header: string
  template: Template
}

const templateOf = (path: string): Template => withJsonPath(() => parseTemplate(withBraces(path)))

export function readColumns(spec: string): CustomColumn[] {
  if (spec === '') throw new CommandError('custom-columns format specified but no custom columns given')
  return spec.split(',').map((part) => {
    const colon = part.indexOf(':')
    if (colon === -1)
      throw new CommandError(`unexpected custom-columns spec: ${part}, expected <header>:<json-path-expr>`)
    return { header: part.slice(0, colon), template: templateOf(part.slice(colon + 1)) }
  })
}

export function columnsText(columns: CustomColumn[], objects: JsonObject[], hasHeaders: boolean): string {
  const evaluator = new Evaluator()
  const cell = (template: Template, object: JsonObject): string => {
    const values = withJsonPath(() => evaluator.values(template, object))
    return values.length > 0 ? values.map(plainText).join(',') : '<none>'
  }
  const rows = objects.map((object) => columns.map(({ template }) => cell(template, object)))
  return aligned(hasHeaders ? [columns.map(({ header }) => header), ...rows] : rows)
}

function compareValues(one: Json | undefined, other: Json | undefined, subject: string): number {
  if (one === undefined || other === undefined) return Number(one !== undefined) - Number(other !== undefined)
  if (isNumber(one) && isNumber(other)) return Number(one) - Number(other)
  if (typeof one !== 'string' || typeof other !== 'string') {
    const why = isNumber(one) || typeof one === 'string' ? 'interface: interface' : `type: ${typeText(one)}`
    throw new BareError(`${subject} is an unsortable type: interface, err: unsortable ${why}`)
  }
  const left = readQuantity(one)
  const right = readQuantity(other)
  return 'nanos' in left && 'nanos' in right ? Number(left.nanos - right.nanos) : compareText(one, other)
}

/** Objects that lack the field come first. Nothing if all of them lack it. */
export function sortedBy<T extends { object: JsonObject }>(items: T[], path: string, isTable = false): T[] | undefined {
  const template = templateOf(path)
  const evaluator = new Evaluator()
  const keyed = items.map((item) => ({ item, key: withJsonPath(() => evaluator.values(template, item.object))[0] }))
  if (keyed.length > 0 && keyed.every(({ key }) => key === undefined)) return undefined
  const subject = `Field ${withBraces(path)} in ${isTable ? '[][][]reflect.Value' : '*unstructured.Unstructured'}`
  return keyed.sort((one, other) => compareValues(one.key, other.key, subject)).map(({ item }) => item)
}

export const noSuchField = (path: string): CommandError =>
  new CommandError(`couldn't find any field with path ${quote(withBraces(path))} in the list of objects`)
