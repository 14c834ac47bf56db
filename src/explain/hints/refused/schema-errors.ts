// What in its CRD a custom resource falls short of.
import type { FieldError } from '../../../errors/field-error.ts'
import { equal, type Json, type JsonObject } from '../../../values/json.ts'
import { valueAt, type Path } from '../../../values/path.ts'
import { code, listed, named, shown } from '../../words.ts'
import { hint } from '../advice.ts'
import { schemaAt, validationsAt } from '../definition.ts'
import type { Hint } from '../hint.ts'
import type { Situation } from '../situation.ts'

/** What a rule reads, with a word on each value that the user didn't write. */
function readings(situation: Situation, path: Path, rule: string): string[] {
  const fields = [...rule.matchAll(/\bself((?:\.\w+\b(?!\())*)/g)].map(([, tail]) => [
    ...path,
    ...tail!.split('.').slice(1),
  ])
  return fields.map((field) => {
    const value = valueAt(situation.result, field)
    const origin = situation.marks.find((mark) => equal(mark.path, field))?.origin
    const note = origin === 'defaulted' ? ' by default' : origin === 'kept' ? ' from the existing object' : ''
    return `${named(field)} is ${value === undefined ? 'not set' : shown(value)}${note}`
  })
}

function ordersText({ result }: Situation, path: Path, rule: string): boolean {
  const [, key] = /\bself\.(\w+) *[<>]=? *self\./.exec(rule) ?? []
  const value = key && valueAt(result, [...path, key])
  return typeof value === 'string' && /^[\d.]+[a-z]*$/i.test(value)
}

/** Names the rule behind a CRD author's own message, and the values that broke it. */
export function customRuleHint(situation: Situation, { path, detail }: FieldError): Hint | undefined {
  // With `fieldPath` a rule reports below its own place.
  for (let length = path.length; length >= 0; length--) {
    const place = path.slice(0, length)
    const rules = validationsAt(situation, place)
    const found =
      rules.find(({ message, rule }) => detail.includes((message ?? rule).trim())) ??
      (length === path.length && !detail.includes(' in body ') ? rules.find((one) => one.messageExpression) : undefined)
    if (!found) continue
    const read = readings(situation, place, found.rule)
    const isQuoted = detail.includes(found.rule.trim())
    if (isQuoted && read.length === 0) return undefined
    return hint(situation.place(path), [
      isQuoted
        ? "That rule is the CRD's own."
        : `That message is the CRD's own. Its rule for ${named(place)} is ${code(found.rule.trim().replace(/\s+/g, ' '))}.`,
      read.length > 0 && `Here ${listed(read)}.`,
      ordersText(situation, place, found.rule) &&
        'Text is compared letter by letter: for amounts the rule needs `quantity()` or `duration()`.',
    ])
  }
  return undefined
}

/** The server gives these errors no field, and doesn't say what the alternatives are. */
export function alternativesHint(situation: Situation, { detail }: FieldError): Hint | undefined {
  const [, field, keyword] = /^"(.*)" must validate .*\((oneOf|anyOf)\)/.exec(detail) ?? []
  const path = field?.match(/[^.[\]]+/g)?.map((step) => (/^\d+$/.test(step) ? Number(step) : step)) ?? []
  const branches = keyword && (schemaAt(situation, path)?.[keyword] as JsonObject[] | undefined)
  if (!branches) return undefined
  const value = valueAt(situation.result, path)
  if (typeof value === 'number' && schemaAt(situation, path)!['x-kubernetes-int-or-string'])
    return hint(situation.place(path), [
      `In a custom resource ${named(path)} is a whole number or text, and ${shown(value)} is neither. Write ${code(`"${value}"`)}, in quotes.`,
    ])
  const keys = branches.flatMap(({ required = [] }) => required as string[])
  const present = keys.filter((key) => valueAt(situation.result, [...path, key]) !== undefined)
  const unwritten = present.filter((key) => situation.asked && situation.written([...path, key]) === undefined)
  const wanted = `The CRD wants ${keyword === 'oneOf' ? 'exactly' : 'at least'} one of`
  return hint(situation.place(path), [
    keys.length > 0
      ? `${wanted} ${listed(keys.map(code))} in ${named(path)}, which has ${listed(present.map(code)) || 'none'}.`
      : `${wanted} ${listed(branches.map(shown))} to hold for ${named(path)}, which is ${shown(valueAt(situation.result, path))}.`,
    unwritten.length > 0 &&
      `${listed(unwritten.map(code))} came from ${situation.existing ? 'the existing object or ' : ''}a default${situation.existing ? ': write `null` to remove a value' : ''}.`,
  ])
}

const BOUNDS = [
  'enum',
  'pattern',
  'format',
  'minimum',
  'maximum',
  'multipleOf',
  'minLength',
  'maxLength',
  'minItems',
  'maxItems',
  'minProperties',
  'maxProperties',
]

export function schemaBoundHint(situation: Situation, { path, detail }: FieldError): Hint | undefined {
  const schema = detail.includes('rule') ? undefined : schemaAt(situation, path)
  const bounds = BOUNDS.filter((key) => schema?.[key] !== undefined).map((key) => shown({ [key]: schema![key] }))
  if (bounds.length === 0) return undefined
  const isUntouched =
    situation.existing !== null && equal(valueAt(situation.existing, path), valueAt(situation.result, path))
  return hint(situation.place(path), [
    `The CRD's schema gives ${named(path)} ${listed(bounds)}.`,
    schema!.type === 'string' &&
      (schema!.enum as Json[] | undefined)?.some((one) => typeof one === 'boolean') &&
      'YAML made a boolean of a word such as `Off` or `No` there: put it in quotes in the CRD.',
    situation.written(path) === '' &&
      `In a custom resource \`""\` is a value like any other. Leave the field out to have ${schema!.default === undefined ? 'none' : `its default, ${shown(schema!.default)}`}.`,
    isUntouched && "This write doesn't change the value: it was stored under a laxer schema, and is checked again now.",
  ])
}
