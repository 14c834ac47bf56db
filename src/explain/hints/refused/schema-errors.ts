// What in its CRD a custom resource falls short of.
import type { FieldError } from '../../../errors/field-error.ts'
import { equal, type Json, type JsonObject } from '../../../values/json.ts'
import { valueAt, type Path } from '../../../values/path.ts'
import { code, listed, named, shown } from '../../words.ts'
import { hint } from '../advice.ts'
import { schemaAt, validationsAt } from '../definition.ts'
import type { Hint } from '../hint.ts'
import type { Scene } from '../scene.ts'

/** What a rule reads, with a word on each value that the user didn't write. */
function readings(scene: Scene, path: Path, rule: string): string[] {
  const fields = [...rule.matchAll(/\bself((?:\.\w+\b(?!\())*)/g)].map(([, tail]) => [
    ...path,
    ...tail!.split('.').slice(1),
  ])
  return fields.map((field) => {
    const value = valueAt(scene.result, field)
    const origin = scene.marks.find((mark) => equal(mark.path, field))?.origin
    const note = origin === 'defaulted' ? ' by default' : origin === 'kept' ? ' from the existing object' : ''
    return `${named(field)} is ${value === undefined ? 'not set' : shown(value)}${note}`
  })
}

function ordersText({ result }: Scene, path: Path, rule: string): boolean {
  const [, key] = /\bself\.(\w+) *[<>]=? *self\./.exec(rule) ?? []
  const value = key && valueAt(result, [...path, key])
  return typeof value === 'string' && /^[\d.]+[a-z]*$/i.test(value)
}

/** Names the rule behind a CRD author's own message, and the values that broke it. */
export function customRuleHint(scene: Scene, { path, detail }: FieldError): Hint | undefined {
  // With `fieldPath` a rule reports below its own place.
  for (let length = path.length; length >= 0; length--) {
    const place = path.slice(0, length)
    const rules = validationsAt(scene, place)
    const found =
      rules.find(({ message, rule }) => detail.includes((message ?? rule).trim())) ??
      (length === path.length && !detail.includes(' in body ') ? rules.find((one) => one.messageExpression) : undefined)
    if (!found) continue
    const read = readings(scene, place, found.rule)
    const isQuoted = detail.includes(found.rule.trim())
    if (isQuoted && read.length === 0) return undefined
    return hint(scene.place(path), [
      isQuoted
        ? "That rule is the CRD's own."
        : `That message is the CRD's own. Its rule for ${named(place)} is ${code(found.rule.trim().replace(/\s+/g, ' '))}.`,
      read.length > 0 && `Here ${listed(read)}.`,
      ordersText(scene, place, found.rule) &&
        'Text is compared letter by letter: for amounts the rule needs `quantity()` or `duration()`.',
    ])
  }
  return undefined
}

/** The server gives these errors no field, and doesn't say what the alternatives are. */
export function alternativesHint(scene: Scene, { detail }: FieldError): Hint | undefined {
  const [, field, keyword] = /^"(.*)" must validate .*\((oneOf|anyOf)\)/.exec(detail) ?? []
  const path = field?.match(/[^.[\]]+/g)?.map((step) => (/^\d+$/.test(step) ? Number(step) : step)) ?? []
  const branches = keyword && (schemaAt(scene, path)?.[keyword] as JsonObject[] | undefined)
  if (!branches) return undefined
  const value = valueAt(scene.result, path)
  if (typeof value === 'number' && schemaAt(scene, path)!['x-kubernetes-int-or-string'])
    return hint(scene.place(path), [
      `In a custom resource ${named(path)} is a whole number or text, and ${shown(value)} is neither. Write ${code(`"${value}"`)}, in quotes.`,
    ])
  const keys = branches.flatMap(({ required = [] }) => required as string[])
  const present = keys.filter((key) => valueAt(scene.result, [...path, key]) !== undefined)
  const unwritten = present.filter((key) => scene.asked && scene.written([...path, key]) === undefined)
  const wanted = `The CRD wants ${keyword === 'oneOf' ? 'exactly' : 'at least'} one of`
  return hint(scene.place(path), [
    keys.length > 0
      ? `${wanted} ${listed(keys.map(code))} in ${named(path)}, which has ${listed(present.map(code)) || 'none'}.`
      : `${wanted} ${listed(branches.map(shown))} to hold for ${named(path)}, which is ${shown(valueAt(scene.result, path))}.`,
    unwritten.length > 0 &&
      `${listed(unwritten.map(code))} came from ${scene.existing ? 'the existing object or ' : ''}a default${scene.existing ? ': write `null` to remove a value' : ''}.`,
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

export function schemaBoundHint(scene: Scene, { path, detail }: FieldError): Hint | undefined {
  const schema = detail.includes('rule') ? undefined : schemaAt(scene, path)
  const bounds = BOUNDS.filter((key) => schema?.[key] !== undefined).map((key) => shown({ [key]: schema![key] }))
  if (bounds.length === 0) return undefined
  const isUntouched = scene.existing !== null && equal(valueAt(scene.existing, path), valueAt(scene.result, path))
  return hint(scene.place(path), [
    `The CRD's schema gives ${named(path)} ${listed(bounds)}.`,
    schema!.type === 'string' &&
      (schema!.enum as Json[] | undefined)?.some((one) => typeof one === 'boolean') &&
      'YAML made a boolean of a word such as `Off` or `No` there: put it in quotes in the CRD.',
    scene.written(path) === '' &&
      `In a custom resource \`""\` is a value like any other. Leave the field out to have ${schema!.default === undefined ? 'none' : `its default, ${shown(schema!.default)}`}.`,
    isUntouched && "This write doesn't change the value: it was stored under a laxer schema, and is checked again now.",
  ])
}
